/** A module and all that it imports, as the text of one script. See tools/script-plugin.ts. */
declare module '*?script' {
  const script: string;
  export default script;
}
