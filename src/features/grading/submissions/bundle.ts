// A program of several files is one text, so that drafts, links and marks can hold it. The main file
// comes first, and each other file follows a marker line such as `# ===== rules.py =====`.
import posix from 'path-browserify';
import { getSyntax, withoutLiterals, type Syntax } from './lexer.ts';
import {
  C_SOURCE_FILE,
  DATA_FILE,
  listImports,
  listNamedFiles,
  MODULE_FILE,
} from './references.ts';

export interface SourceFile {
  /** The path from the main file's folder. The main file's own is ''. */
  path: string;
  /** The line of the whole text on which its first line is, from 1. */
  firstLine: number;
  text: string;
}

export type FileText = Pick<SourceFile, 'path' | 'text'>;

/** A line that has the form of a marker, and its offsets in the whole text. */
interface Marker {
  path: string;
  syntax: Syntax;
  start: number;
  end: number;
}

/**
 * The line break before a marker is not part of the file above it, so a file comes back unchanged
 * whether or not it ends in one.
 */
const MARKER = /(?:\r?\n)(#|\/\/) ===== (\S(?:.*\S)?) =====(?=\r?\n|$)/g;

/** Returns true if a marker can have this path. */
export const isBundlePath = (path: string): boolean =>
  (MODULE_FILE.test(path) || DATA_FILE.test(path)) &&
  !path.includes('\\') &&
  path.split('/').every((part) => !/^\.{0,2}$/.test(part) && part === part.trim());

const findMarkers = (source: string): Marker[] =>
  [...source.matchAll(MARKER)]
    .map(({ 0: line, 1: comment, 2: path, index }): Marker => {
      const syntax =
        comment === '#' ? 'python' : DATA_FILE.test(path) ? 'javascript' : getSyntax(path);
      return { path, syntax, start: index, end: index + line.length };
    })
    .filter(({ path }) => isBundlePath(path));

/** Returns the main file, and the file after each marker. */
function cutAtMarkers(source: string, markers: Marker[]): SourceFile[] {
  const files = [{ path: '', firstLine: 1, text: source.slice(0, markers[0]?.start) }];
  let line = 1;
  markers.forEach(({ path, end }, index) => {
    line += source.slice(markers[index - 1]?.end ?? 0, end).split('\n').length - 1;
    const text = source.slice(end, markers[index + 1]?.start).replace(/^\r?\n/, '');
    files.push({ path, firstLine: line + 1, text });
  });
  return files;
}

/** A file's mention of itself is left out, since a banner may well sit above `import random`. */
function listMentions({ path, text }: FileText, syntax: Syntax): string[] {
  if (DATA_FILE.test(path)) return [];
  return [
    ...listImports(text, path, syntax).flatMap(({ paths }) => paths),
    ...listNamedFiles(text, path, syntax),
  ].filter((mention) => mention !== path);
}

/** Drops the markers that are only decorative banners. */
function withoutBanners(source: string, markers: Marker[]): Marker[] {
  const sections = cutAtMarkers(source, markers);
  const { syntax } = markers.find(({ path }) => !DATA_FILE.test(path)) ?? markers[0];
  const mentions = new Set(sections.flatMap((section) => listMentions(section, syntax)));
  const firstWithCode = sections.findIndex(({ text }) => withoutLiterals(text, syntax).trim());
  const taken = new Set<string>();
  return markers.filter(({ path }, index) => {
    const name = posix.basename(path);
    // A data file's folder may be in another string, as in `join('data', 'puzzle.txt')`.
    const isMentioned = mentions.has(path) || (DATA_FILE.test(path) && mentions.has(name));
    // Nothing needs to name a Java file, or a C file that is compiled on its own.
    const standsAlone =
      syntax === 'java' ||
      (C_SOURCE_FILE.test(path) && /^\s*#\s*include/m.test(sections[index + 1].text));
    // A line with no code above it is the main file's own heading.
    const isHeading = index < firstWithCode;
    if (isHeading || taken.has(path) || !(isMentioned || standsAlone || name === '__init__.py'))
      return false;
    taken.add(path);
    return true;
  });
}

/** Returns the files of a program. The main file is first, and its path is ''. */
export function splitFiles(source: string): SourceFile[] {
  const markers = findMarkers(source);
  return cutAtMarkers(source, markers.length ? withoutBanners(source, markers) : []);
}

/** Shortens the banners that have the form of a marker, so that they cannot split their file. */
const shortenBanners = (text: string) =>
  text.replace(/^(#|\/\/) ===== (.+) =====$/gm, (line, comment: string, path: string) =>
    isBundlePath(path) ? `${comment} ==== ${path} ====` : line,
  );

/** Joins the files of a program into one text. The main file must be first. */
export function joinFiles(files: readonly FileText[], syntax: Syntax): string {
  if (files.length === 1) return files[0].text;
  const comment = syntax === 'python' ? '#' : '//';
  return files
    .map(({ path, text }, index) => {
      const marker = index ? `${comment} ===== ${path} =====\n` : '';
      return marker + shortenBanners(text);
    })
    .join('\n');
}

/** Turns a line of the whole text into a line of a file. A marker counts with the file above it. */
export function locateLine(
  files: readonly SourceFile[],
  line: number,
): { path: string; line: number } {
  const { path, firstLine } = files.findLast((file) => file.firstLine <= line) ?? files[0];
  return { path, line: line - firstLine + 1 };
}

/** A text that has been through an editor may have other line breaks, or more of them at its end. */
export const isSameSource = (a: string, b: string): boolean =>
  a.replaceAll('\r\n', '\n').trimEnd() === b.replaceAll('\r\n', '\n').trimEnd();
