/** Imports a module and its dependencies as the text of one script. See tools/script-plugin.ts. */
declare module '*?script' {
  const script: string;
  export default script;
}
