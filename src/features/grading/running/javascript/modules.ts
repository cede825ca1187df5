import path from 'path-browserify';
import { hostObjects } from './format-values.ts';
import type { JavaScriptTask } from './program.ts';

/** An import may leave out one of these endings. */
const ENDINGS = ['', '.js', '.ts', '.mjs', '.cjs', '.json', '/index.js', '/index.ts'];

type Require = (name: string) => unknown;

/** Returns the program's own file that a file in `folder` means by `require(name)`, if there is one. */
export function findImportedFile<File extends { path: string }>(
  files: readonly File[],
  folder: string,
  name: string,
): File | undefined {
  const wanted = path.join(folder, name);
  // TypeScript imports `rules.ts` under the name `rules.js`.
  const paths = [...ENDINGS.map((ending) => wanted + ending), wanted.replace(/js$/, 'ts')];
  return name.startsWith('.') ? files.find((file) => paths.includes(file.path)) : undefined;
}

/**
 * Returns the `require` of a program's main file, which also loads the program's other files. `globals`
 * has the variables that each script can see, with the `require` for Node's own modules.
 */
export function createRequire(
  { files, program }: JavaScriptTask,
  globals: { require: Require; module: { exports: unknown } },
): Require {
  // A file that imports the main file back gets that module, which must not run a second time.
  const copiesOfMain = files.filter(({ text }) => text === files[0].text);
  const loaded = new Map(copiesOfMain.map((file) => [file.path, globals.module]));

  function load(file: (typeof files)[number]): unknown {
    const known = loaded.get(file.path);
    if (known) return known.exports;
    const script = program.scripts[file.path];
    const module = { exports: script === undefined ? JSON.parse(file.text) : {} };
    loaded.set(file.path, module);
    if (script === undefined) return module.exports;
    const require = requireFrom(path.dirname(file.path));
    const names = { ...globals, module, exports: module.exports, require };
    new Function(...Object.keys(names), script)(...Object.values(names));
    if (module.exports?.constructor === Object) hostObjects.add(module.exports);
    return module.exports;
  }

  function requireFrom(folder: string): Require {
    return Object.assign((name: string) => {
      const file = findImportedFile(files, folder, name);
      return file ? load(file) : globals.require(name);
    }, globals.require);
  }

  return requireFrom('.');
}
