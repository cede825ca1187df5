// These functions find the files that a source file may refer to. Each path is relative to the main
// file's folder, and the main file's own path is ''.
import posix from 'path-browserify';
import { listStrings, withoutComments, withoutLiterals, type Syntax } from './lexer.ts';

export const DATA_FILE = /\.(json|txt|csv|in|dat)$/i;
export const MODULE_FILE = /\.(py|[mc]?[jt]s|java|c|cc|cpp|cxx|h|hh|hpp)$/i;
export const C_SOURCE_FILE = /\.(c|cc|cpp|cxx)$/i;

export interface Import {
  /** The paths at which the module may be, in the order in which they are tried. */
  paths: string[];
  /** The top-level package of an absolute Python import, which may be a standard module. */
  packageName?: string;
  /** The names that the importer takes from that package. */
  names?: string[];
}

const PYTHON_IMPORT =
  /(?:^|[;:])[ \t]*(?:from[ \t]+([\p{L}\p{N}_.]+)[ \t]+)?import\b[ \t]*(\([^()]*\)|[^\n;]*)/gmu;
const JAVASCRIPT_IMPORT =
  /\b(?:from|import|(?:require|import)\s*\()\s*["'`](\.{1,2}(?:\/[^"'`\n]*)?)["'`]/g;
const JAVASCRIPT_EXTENSIONS = ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts', 'json'];

/** Python runs every package on the way to a module, so `a.b` imports `a` too. */
function listModulePaths(folder: string, parts: string[]): string[][] {
  return parts.map((_, index) => {
    const stem = posix.join(folder, ...parts.slice(0, index + 1));
    return [`${stem}/__init__.py`, `${stem}.py`];
  });
}

function listAttributes(code: string, variable: string): string[] {
  return [...code.matchAll(/(?<![\w.])(\w+)\.(\w+)/g)]
    .filter(([, owner]) => owner === variable)
    .map(([, , attribute]) => attribute);
}

function listPythonImports(text: string, path: string): Import[] {
  const code = withoutLiterals(text, 'python').replace(/\\\r?\n/g, ' ');
  return [...code.matchAll(PYTHON_IMPORT)].flatMap(([, origin, list]): Import[] => {
    const items = list
      .replace(/[()]/g, '')
      .split(',')
      .map((item) => item.trim().split(/\s+as\s+/))
      .filter(([name]) => name && name !== '*');
    if (!origin)
      return items.flatMap(([name, alias]) => {
        const parts = name.split('.');
        const names = listAttributes(code, alias ?? parts[0]);
        return listModulePaths('', parts).map((paths) => ({ paths, packageName: parts[0], names }));
      });
    const level = /^\.*/.exec(origin)![0].length;
    const parts = origin.split('.').filter(Boolean);
    const folder = level ? posix.join(posix.dirname(path), '../'.repeat(level - 1)) : '';
    const names = items.map(([name]) => name);
    const modules = [
      ...(level ? [[posix.join(folder, '__init__.py')]] : []),
      ...listModulePaths(folder, parts),
      // In `from a import x`, x may be a module of the package a.
      ...names.flatMap((name) => listModulePaths(posix.join(folder, ...parts), [name])),
    ];
    return modules.map((paths) => (level ? { paths } : { paths, packageName: parts[0], names }));
  });
}

function listJavaScriptImports(text: string, path: string): Import[] {
  const code = withoutComments(text, 'javascript');
  return [...code.matchAll(JAVASCRIPT_IMPORT)].map(([, specifier]) => {
    const stem = posix.join(posix.dirname(path), specifier);
    const withExtensions = (name: string) => JAVASCRIPT_EXTENSIONS.map((end) => `${name}.${end}`);
    // TypeScript imports a file by the name that it will have once it is compiled.
    const uncompiled = stem.replace(/\.([mc]?)js$/, '.$1ts');
    return {
      paths: [
        stem,
        uncompiled,
        ...withExtensions(stem),
        ...withExtensions(posix.join(stem, 'index')),
      ],
    };
  });
}

/** The functions that a header declares are most often defined in the source file of its name. */
function listIncludes(text: string, path: string): Import[] {
  const code = withoutComments(text, 'c');
  return [...code.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm)].flatMap(([, name]) => {
    const included = posix.join(posix.dirname(path), name);
    const stem = included.replace(/\.(h|hh|hpp)$/i, '');
    const sources = ['cpp', 'c', 'cc', 'cxx'].map((extension) => `${stem}.${extension}`);
    return [{ paths: [included] }, ...(stem === included ? [] : [{ paths: sources }])];
  });
}

export function listImports(text: string, path: string, syntax: Syntax): Import[] {
  // Java runs on the student's own computer, so its files are never collected here.
  if (syntax === 'java') return [];
  return { python: listPythonImports, javascript: listJavaScriptImports, c: listIncludes }[syntax](
    text,
    path,
  );
}

/**
 * Returns the files that are named in strings. A name may be meant from the working folder or from
 * the file's own, as in `${__dirname}/puzzle.txt`, so both paths are returned.
 */
export function listNamedFiles(text: string, path: string, syntax: Syntax): string[] {
  return listStrings(text, syntax)
    .filter((name) => DATA_FILE.test(name) || MODULE_FILE.test(name))
    .map((name) => name.replace(/\\+/g, '/').replace(/^(\$?\{[^}]*\})?\//, ''))
    .flatMap((name) => [posix.normalize(name), posix.join(posix.dirname(path), name)]);
}
