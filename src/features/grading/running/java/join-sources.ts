const IMPORT = /^import .+;\n/gm;
const MAIN_CLASS = /^public final class Queenscope\b/m;

const HEADER = `// Records a run of your Java program for Queenscope's Lab. It needs a JDK, 17 or later.
//
//   java Queenscope.java Main.java
//
// That runs Main.java as usual, and writes Main.run beside it. Drop that file on the Lab.
// --output RUN names another file, and --seconds S changes the time limit of 10 seconds.
`;

/** Joins the texts of the recorder's `.java` files into the text of Queenscope.java. */
export function joinSources(sources: readonly string[]): string {
  const texts = sources.map((text) => text.replaceAll('\r\n', '\n'));
  const imports = [...new Set(texts.flatMap((text) => text.match(IMPORT) ?? []))].sort();
  // `java FILE.java` starts the first class of the file.
  const classes = texts
    .toSorted((a, b) => Number(MAIN_CLASS.test(b)) - Number(MAIN_CLASS.test(a)))
    .map((text) => `${text.replace(IMPORT, '').trim()}\n`);
  return [HEADER, imports.join(''), ...classes].join('\n');
}
