// These functions read the files that the user names, and those that they import or include.
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { sort } from 'd3-array';
import { decodeText } from '../../core/text/decode.ts';
import { UserError } from '../../core/user-error.ts';
import type { Language } from '../../features/grading/recording/format.ts';
import {
  isBundlePath,
  joinFiles,
  splitFiles,
  type SourceFile,
} from '../../features/grading/submissions/bundle.ts';
import { buildProgram } from '../../features/grading/submissions/dependencies.ts';
import { isMainFile, isScript } from '../../features/grading/submissions/file-roles.ts';
import {
  detectKind,
  findLanguageByName,
  KINDS,
  withoutNotebook,
} from '../../features/grading/submissions/languages.ts';
import { getSyntax } from '../../features/grading/submissions/lexer.ts';
import { readBytes } from '../read-bytes.ts';

const MAX_SOURCE_BYTES = 2 ** 20;
/** A notebook also holds its pictures. */
const MAX_NOTEBOOK_BYTES = 64 * 2 ** 20;
const HEADER = /\.(h|hh|hpp)$/i;

export interface Program {
  language: Language;
  /** The main file, as the user named it. */
  name: string;
  /** All its files, as one text. */
  source: string;
  /** Each file's `location` is its absolute path. A file that a notebook writes has none. */
  files: (SourceFile & { location?: string })[];
  /** False if the main file's text differs from what is on the disk, as that of a notebook does. */
  isMainOnDisk: boolean;
  /** The files that the user named. */
  named: string[];
  /** Those of them that the main file does not lead to. */
  unused: string[];
}

/** This is called with the absolute path of each file just before it is read, or looked for. */
export type OnRead = (location: string) => void;

interface NamedFile {
  name: string;
  text: string;
  isNotebook: boolean;
}

async function readNamedFile(name: string, onRead: OnRead): Promise<NamedFile> {
  if (!findLanguageByName(name) && !HEADER.test(name))
    throw new UserError(
      `${name} is not a program that can be recorded. Its name must end in .py, .ipynb, .java, .c, .cpp, .js or .ts.`,
    );
  onRead(resolve(name));
  const limit = /\.ipynb$/i.test(name) ? MAX_NOTEBOOK_BYTES : MAX_SOURCE_BYTES;
  const bytes = await readBytes(name, 'the program', (length) => {
    if (length > limit) throw new UserError(`${name} is larger than ${limit / 2 ** 20} MiB.`);
  });
  let text: string;
  try {
    text = decodeText(bytes);
  } catch {
    throw new UserError(`${name} is not a text file.`);
  }
  const code = withoutNotebook(text);
  const isNotebook = code !== text;
  if (limit === MAX_NOTEBOOK_BYTES && !isNotebook)
    throw new UserError(`${name} is not a Jupyter notebook. It may be damaged.`);
  return { name, text: code, isNotebook };
}

const getLanguage = ({ name, text }: NamedFile) => detectKind(text, name) as Language;

function checkLanguages(files: NamedFile[]): void {
  const sources = files.filter(({ name }) => !HEADER.test(name));
  if (!sources.length)
    throw new UserError(`${files[0].name} is a header. Name the file that has main.`);
  // TypeScript and JavaScript can import each other.
  const getFamily = (file: NamedFile) => getLanguage(file).replace('typescript', 'javascript');
  const [first] = sources;
  const other = files.find((file) =>
    HEADER.test(file.name) ? getSyntax(first.name) !== 'c' : getFamily(file) !== getFamily(first),
  );
  if (!other) return;
  const kind = HEADER.test(other.name) ? 'a header for C or C++' : KINDS[getLanguage(other)];
  throw new UserError(
    `The files must be one program, but ${first.name} is ${KINDS[getLanguage(first)]} and ${other.name} is ${kind}.`,
  );
}

async function readDependency(location: string): Promise<string | undefined> {
  try {
    const found = await stat(location);
    if (found.isFile() && found.size <= MAX_SOURCE_BYTES)
      return decodeText(await readFile(location));
  } catch {
    // If the program does need this file, its own tools will say what is wrong.
  }
}

/** Joins a main file with all that it leads to. Nothing leads to the other files of C or Java. */
async function joinProgram(main: NamedFile, all: NamedFile[], onRead: OnRead): Promise<Program> {
  const [folder, syntax] = [dirname(resolve(main.name)), getSyntax(main.name)];
  const locations = new Map([['', resolve(main.name)]]);
  const linked = all
    .filter((file) => file !== main && /^(c|java)$/.test(syntax) && !HEADER.test(file.name))
    .map(({ name, text }) => {
      const fromMain = relative(folder, name).replaceAll(sep, '/');
      const path = isBundlePath(fromMain) ? fromMain : basename(name);
      locations.set(path, resolve(name));
      return { path, text };
    });
  const start = joinFiles([{ path: '', text: main.text }, ...linked], syntax);
  const { text: source, dependencies } = await buildProgram(
    { path: basename(main.name), text: start },
    (path) => {
      onRead(resolve(folder, path));
      return readDependency(resolve(folder, path));
    },
  );
  for (const { path, origin } of dependencies) locations.set(path, resolve(folder, origin));
  const named = all.map(({ name }) => name);
  const used = new Set(locations.values());
  return {
    language: getLanguage(main),
    name: main.name,
    source,
    files: splitFiles(source).map((file) => ({ ...file, location: locations.get(file.path) })),
    isMainOnDisk: !main.isNotebook && splitFiles(main.text).length === 1,
    named,
    unused: named.filter((name) => !used.has(resolve(name))),
  };
}

/** Java's recorder finds the other classes itself, so any file beside the program may be one. */
async function noteJavaSiblings(name: string, onRead: OnRead): Promise<void> {
  const folder = dirname(resolve(name));
  for (const sibling of await readdir(folder))
    if (sibling.endsWith('.java')) onRead(resolve(folder, sibling));
}

/** True if the main file does something when it is run, beyond defining things. */
export const startsItself = ({ name, files }: Program): boolean =>
  isScript(files[0].text, getSyntax(name));

/** The order of the names decides only between files that are equally likely to be the main one. */
export async function loadProgram(names: string[], onRead: OnRead): Promise<Program> {
  const distinct = new Map(names.map((name) => [resolve(name), name]));
  const files: NamedFile[] = [];
  for (const name of distinct.values()) files.push(await readNamedFile(name, onRead));
  checkLanguages(files);
  if (getSyntax(names[0]) === 'java') await noteJavaSiblings(names[0], onRead);
  const mains = files.filter(({ name }) => !HEADER.test(name));
  const programs = await Promise.all(mains.map((main) => joinProgram(main, files, onRead)));
  return sort(
    programs,
    ({ unused }) => unused.filter((name) => !HEADER.test(name)).length,
    (program) => Number(!startsItself(program)),
    ({ name }) => Number(!isMainFile(basename(name))),
  )[0];
}
