/** Imports a module and its dependencies as the text of one script. See tools/script-plugin.ts. */
declare module '*?script' {
  const script: string;
  export default script;
}

/** The gzipped files of the compiler for C and C++. See tools/clang-plugin.ts. */
declare module 'virtual:clang-files' {
  const files: { name: string; url: string; bytes: number }[];
  export default files;
}
