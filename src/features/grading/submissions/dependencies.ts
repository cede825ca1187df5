// These functions find the opened files that a program needs.
import posix from 'path-browserify';
import { MAX_PROGRAM_BYTES } from '../limits.ts';
import { isBundlePath, joinFiles, splitFiles, type FileText } from './bundle.ts';
import { definesName, guessFileUse, isMainFile, isScript, isTestFile } from './file-roles.ts';
import { getSyntax } from './lexer.ts';
import { DATA_FILE, listImports, listNamedFiles, type Import } from './references.ts';
import { STANDARD_MODULES } from './standard-modules.ts';

/** Returns the text of the opened file at a path, if it is small and can be read. */
export type ReadFile = (path: string) => Promise<string | undefined>;

export interface Dependency extends FileText {
  /** Its path among the opened files, whereas `path` is the one that it has in the program. */
  origin: string;
  /** True if it may be somebody's work in its own right, and not only a part of this program. */
  mayStandAlone: boolean;
}

export interface Program {
  /** The text of all its files. */
  text: string;
  dependencies: Dependency[];
}

/** A file with such a name is a student's work, even if another program reads it as well. */
const OUTPUT_FILE = /(^|[^a-z])(out(put)?|results?|solutions?|trace)([^a-z/][^/]*)$/i;

/** Returns the folder of a file, and then each folder around that. */
function listFolders(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [folder] : [folder, ...listFolders(folder)];
}

/**
 * In a flat class folder, one student's `queue.py` is not what the others mean by `import queue`.
 * So such a file must define all that is taken from it, and must not be another student's script.
 */
function replacesStandardModule(main: FileText, text: string, { names = [] }: Import): boolean {
  const definesAll = names.length > 0 && names.every((name) => definesName(text, name));
  return definesAll && (isMainFile(main.path) || !isScript(text, 'python'));
}

/** The folders around the main file's are searched too, for a helper that the class shares. */
async function findModule(
  main: FileText,
  wanted: Import,
  read: ReadFile,
): Promise<Dependency | undefined> {
  const isStandard = STANDARD_MODULES.has(wanted.packageName ?? '');
  const isTest = isTestFile(main.path, main.text);
  for (const [height, folder] of listFolders(main.path).entries())
    for (const path of wanted.paths.filter(isBundlePath)) {
      const origin = posix.join(folder, path);
      const text = await read(origin);
      if (text === undefined) continue;
      const isInPackage = path.includes('/');
      if (isStandard && (height > 0 || !replacesStandardModule(main, text, wanted))) continue;
      const runs = !DATA_FILE.test(path) && isScript(text, getSyntax(path));
      // A script further out is likely to be the work of a student who has no folder.
      if (height > 0 && runs && !isTest && !isInPackage) continue;
      // What runs in a module of `main.py` is taken for that module's own quick test.
      const isOwnTest = isMainFile(main.path) && !isStandard && height === 0;
      const mayStandAlone = (isTest && !DATA_FILE.test(path)) || (runs && !isOwnTest);
      return { path, text, origin, mayStandAlone };
    }
  return undefined;
}

/** Adds all that the files import, directly or not, to `files`, and returns what it found. */
async function addModules(main: FileText, files: FileText[], read: ReadFile) {
  const modules: Dependency[] = [];
  // The loop also visits the files that are added while it runs.
  for (const { path, text } of files) {
    if (DATA_FILE.test(path)) continue;
    for (const wanted of listImports(text, path, getSyntax(main.path))) {
      const module = await findModule(main, wanted, read);
      // If a module imports the main file, that needs a copy under its name, as it has no path here.
      if (!module || (module.origin === main.path && !path)) continue;
      if (modules.some((other) => other.path === module.path)) continue;
      // A notebook may have written this module itself, and its own version is the one that runs.
      const own = files.find((file) => file.path === module.path);
      if (own && own.text.trim() !== module.text.trim()) continue;
      modules.push(module);
      if (!own) files.push(module);
    }
  }
  return modules;
}

/** Adds the data files that the program reads to `files`, while it stays within its size limit. */
async function addData(main: FileText, files: FileText[], read: ReadFile) {
  const syntax = getSyntax(main.path);
  const sources = files.filter(({ path }) => !DATA_FILE.test(path));
  const code = sources.map(({ text }) => text).join('\n');
  const named = new Set(sources.flatMap(({ path, text }) => listNamedFiles(text, path, syntax)));
  const data: Dependency[] = [];
  for (const path of named) {
    if (!DATA_FILE.test(path) || !isBundlePath(path)) continue;
    if (files.some((file) => file.path === path)) continue;
    const use = guessFileUse(code, path, syntax);
    const origin = posix.join(posix.dirname(main.path), path);
    const text = use === 'unread' ? undefined : await read(origin);
    if (text === undefined) continue;
    const joined = joinFiles([...files, { path, text }], syntax);
    if (new TextEncoder().encode(joined).length > MAX_PROGRAM_BYTES) continue;
    files.push({ path, text });
    data.push({ path, text, origin, mayStandAlone: use === 'unknown' || OUTPUT_FILE.test(path) });
  }
  return data;
}

/** Joins a main file with the modules that it imports and the data files that it reads. */
export async function buildProgram(main: FileText, read: ReadFile): Promise<Program> {
  const files: FileText[] = splitFiles(main.text);
  const ownCount = files.length;
  const modules = await addModules(main, files, read);
  const data = await addData(main, files, read);
  const text = files.length > ownCount ? joinFiles(files, getSyntax(main.path)) : main.text;
  return { text, dependencies: [...modules, ...data] };
}
