// These functions decide which of the opened files get a row, once programs are joined.
import { group, sort } from 'd3-array';
import posix from 'path-browserify';
import { MAX_PROGRAM_BYTES } from '../limits.ts';
import { readRunFile } from '../recording/run-file.ts';
import { isSameSource, splitFiles } from './bundle.ts';
import { buildProgram, type Program, type ReadFile } from './dependencies.ts';
import { isMainFile, isScript } from './file-roles.ts';
import { getSyntax } from './lexer.ts';
import type { SizedSubmission, Submission } from './submission.ts';

const PROGRAM_FILE = /\.(pyw?|ipynb|[mc]?[jt]s|c|cc|cpp|cxx)$/i;
/** Blackboard and Canvas put a class in one folder, with the student before each file's name. */
const BLACKBOARD_PREFIX = /(_attempt_\d{4}(?:-\d\d){5})_/;
const CANVAS_PREFIX = /((?:^|\/)[^/_]+)_(?:late_)?(\d+)_\d{4,}_(?=[^/]+$)/i;

interface Candidate extends Program {
  path: string;
  runs: boolean;
}

/** Turns a course system's prefix into a folder, so that a file has the name it is imported by. */
const getPath = ({ name }: Submission) =>
  name.replace(BLACKBOARD_PREFIX, '$1/').replace(CANVAS_PREFIX, '$1_$2/');

/** A file that is not read here keeps its row, which then shows its work or its error. */
function createReader(files: SizedSubmission[]): ReadFile {
  const byPath = group(files, getPath);
  const texts = new Map<string, Promise<string | undefined>>();
  return async (path) => {
    const [file, namesake] = byPath.get(path) ?? [];
    // If two files have the same path, nothing tells whose each one is.
    if (!file || namesake || file.size > MAX_PROGRAM_BYTES) return undefined;
    if (!texts.has(path))
      texts.set(
        path,
        file.text().catch(() => undefined),
      );
    return texts.get(path);
  };
}

/** Returns the programs that get a row, and the paths of the files that those rows stand for. */
function chooseRows(candidates: Candidate[]) {
  // An importer has more modules than what it imports, so it comes first. In a cycle they tie, and
  // the likeliest main file wins.
  const ordered = sort(
    candidates,
    ({ path, dependencies }) =>
      -dependencies.filter(({ origin }) => origin !== path && PROGRAM_FILE.test(origin)).length,
    ({ runs }) => Number(!runs),
    ({ path }) => Number(!isMainFile(path)),
  );
  const programs = new Map<string, Program>();
  const joined = new Set<string>();
  for (const program of ordered) {
    if (joined.has(program.path)) continue;
    programs.set(program.path, program);
    for (const { origin, mayStandAlone } of program.dependencies)
      if (!mayStandAlone) joined.add(origin);
  }
  return { programs, joined };
}

/** An empty `__init__.py` only marks a package, unless it is all that its student handed in. */
const isPackageMarker = ({ path, text }: Candidate, paths: string[]) =>
  posix.basename(path) === '__init__.py' &&
  !text.trim() &&
  paths.some((other) => other !== path && posix.dirname(other) === posix.dirname(path));

/** Returns the Java files that a recording beside them holds, and so that need no row of their own. */
async function findRecordedJava(files: SizedSubmission[], read: ReadFile): Promise<Set<string>> {
  const javaPaths = files.map(getPath).filter((path) => /\.java$/i.test(path));
  const recorded = new Set<string>();
  for (const file of files.filter(({ name }) => javaPaths.length && /\.run$/i.test(name))) {
    const runPath = getPath(file);
    // A damaged recording keeps its own row, which says so.
    const source = await file
      .text()
      .then((text) => readRunFile(text).source)
      .catch(() => '');
    for (const { path, text } of splitFiles(source)) {
      const own = path
        ? posix.join(posix.dirname(runPath), path)
        : runPath.replace(/run$/i, 'java');
      if (javaPaths.includes(own) && isSameSource(text, (await read(own)) ?? '')) recorded.add(own);
    }
  }
  return recorded;
}

/** Returns a submission for each program, and for each file that is not a part of one. */
export async function joinPrograms(files: SizedSubmission[]): Promise<Submission[]> {
  const read = createReader(files);
  const paths = files.map(getPath);
  const candidates: Candidate[] = [];
  for (const path of paths) {
    const text = PROGRAM_FILE.test(path) ? await read(path) : undefined;
    if (text === undefined) continue;
    const program = await buildProgram({ path, text }, read);
    candidates.push({ ...program, path, runs: isScript(text, getSyntax(path)) });
  }
  const { programs, joined } = chooseRows(candidates);
  const recordedJava = await findRecordedJava(files, read);
  const packageMarkers = new Set(
    candidates.filter((candidate) => isPackageMarker(candidate, paths)).map(({ path }) => path),
  );
  return files.flatMap((file, index): Submission[] => {
    const path = paths[index];
    const program = programs.get(path);
    if (packageMarkers.has(path) || recordedJava.has(path)) return [];
    if (program) return [{ name: file.name, text: async () => program.text }];
    return joined.has(path) ? [] : [file];
  });
}
