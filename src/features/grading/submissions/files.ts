import type { FileEntry } from '@zip.js/zip.js';
import { decodeText } from '../../../core/text/decode.ts';
import { UserError } from '../../../core/user-error.ts';
import { withoutNotebook } from './languages.ts';
import { joinPrograms } from './programs.ts';
import type { SizedSubmission, Submission } from './submission.ts';
import { checkFileCount, checkOutputBytes, describeFileLimit, MAX_FILES } from '../limits.ts';

export type { Submission };

/** A file on disk or in a zip file. */
interface Source {
  path: string;
  size: number;
  blob(): Promise<Blob>;
}

/** A file from a dropped folder also has its path in that folder. */
export type OpenedFile = File & { relativePath?: string };

const MAX_ZIP_BYTES = 256 * 2 ** 20;
/** A course system's zip file may hold a student's zip file, which may hold another. */
const MAX_ZIP_DEPTH = 3;
/** The files of a program share a row, so a class may have this many files for each row. */
const MAX_FILES_PER_PROGRAM = 10;

/**
 * This matches the files that an operating system, an editor or a course system adds to the
 * students' own, and the Lab's recorder for Java.
 */
const CLUTTER =
  /(^|\/)(\.[^/ ]*(\/|$)|\._|(__MACOSX|__pycache__|node_modules|venv)\/|(Thumbs\.db|desktop\.ini|submission_metadata\.yml|Queenscope( ?\(\d+\))?\.java)$)/i;
const COMPILED_FILE = /\.(class|pyc|iml|o)$/i;
/**
 * Blackboard, a course system, writes a receipt file for each attempt. The names of the receipt and
 * of the attempt's files all start with this.
 */
const BLACKBOARD_ATTEMPT = /^.*_attempt_\d{4}(-\d\d){5}/;

const DAMAGED = 'This file cannot be read. It may be damaged, or have been moved.';

const toUserError = (error: unknown) =>
  error instanceof UserError ? error : new UserError(DAMAGED);

/** Gives a path the same spelling, whichever system wrote it. */
const normalizePath = (path: string) =>
  path
    .normalize('NFC')
    .replaceAll('\\', '/')
    .replace(/(?<=^|\/)(\.{0,2}\/)+/g, '');

/**
 * Creates a submission that fails when it is read, so that the file still gets a row that says why.
 */
const createUnreadable = (name: string, reason: string): SizedSubmission => ({
  name,
  size: 0,
  text: () => Promise.reject(new UserError(reason)),
});

const createSubmission = ({ path, size, blob }: Source): SizedSubmission => ({
  name: path,
  size,
  async text() {
    checkOutputBytes(size);
    const bytes = await blob()
      .then((read) => read.arrayBuffer())
      .catch((error) => Promise.reject(toUserError(error)));
    return withoutNotebook(decodeText(bytes));
  },
});

async function listZipFiles(zip: Source): Promise<Source[]> {
  if (zip.size > MAX_ZIP_BYTES)
    throw new UserError(
      `A zip file is limited to ${MAX_ZIP_BYTES / 2 ** 20} MiB, and this is larger.`,
    );
  const { BlobReader, BlobWriter, ZipReader } = await import('./zip.ts');
  const entries = await new ZipReader(new BlobReader(await zip.blob()), {
    // The paths are only shown, and nothing is written to them.
    filenameValidation: 'tolerant',
  }).getEntries();
  return entries
    .filter((entry): entry is FileEntry => !entry.directory)
    .map((entry) => ({
      path: normalizePath(entry.filename),
      size: entry.uncompressedSize,
      async blob() {
        if (entry.encrypted) throw new UserError('This file is in a zip file that has a password.');
        return entry.getData(new BlobWriter());
      },
    }));
}

/**
 * Drops the clutter. A compiled file is dropped too, unless it is all that its student handed in.
 */
function withoutClutter(sources: Source[]): Source[] {
  const kept = sources.filter(({ path }) => !CLUTTER.test(path));
  const paths = kept.map(({ path }) => path.split('/'));
  // A student's folder is the first part of a path that not all the files share.
  const folderDepth = paths[0]?.findIndex((part, depth) =>
    paths.some((other) => other[depth] !== part),
  );
  const getStudentFolder = (index: number) => paths[index].slice(0, -1)[folderDepth];
  const foldersWithWork = new Set(
    kept.flatMap(({ path }, index) => (COMPILED_FILE.test(path) ? [] : getStudentFolder(index))),
  );
  return kept.filter(
    ({ path }, index) => !COMPILED_FILE.test(path) || !foldersWithWork.has(getStudentFolder(index)),
  );
}

/** Returns the files in a zip file, or the reason why it cannot be read. */
async function openZip(zip: Source, depth: number): Promise<Source[] | UserError> {
  if (depth >= MAX_ZIP_DEPTH)
    return new UserError('This zip file is nested too deep inside other zip files.');
  return listZipFiles(zip).catch(toUserError);
}

/**
 * Adds the files to `found`, with each zip file replaced by those in it. `depth` is the number of
 * zip files around them, and `known` has the names that are already in the table of marks.
 */
async function collectSubmissions(
  sources: Source[],
  depth: number,
  found: SizedSubmission[],
  known: string[],
  maxFound: number,
): Promise<void> {
  const wanted = withoutClutter(sources);
  for (const source of wanted) {
    if (found.length > maxFound) throw new UserError(describeFileLimit('files'));
    const { path } = source;
    if (!/\.zip$/i.test(path)) {
      found.push(createSubmission(source));
      continue;
    }
    const inside = await openZip(source, depth);
    if (inside instanceof UserError) {
      found.push(createUnreadable(path, inside.message));
      continue;
    }
    // A zip file's name shows which student it belongs to, so it stays in the paths. The
    // exception is the zip file of the whole class. That one is opened alone, and either starts a
    // table or has files that are already in the table.
    const isOpenedAlone = depth === 0 && wanted.length === 1;
    const isWholeClass =
      isOpenedAlone && (!known.length || inside.some((file) => known.includes(file.path)));
    const named = isWholeClass
      ? inside
      : inside.map((file) => ({ ...file, path: `${path}/${file.path}` }));
    const countBefore = found.length;
    await collectSubmissions(named, depth + 1, found, known, maxFound);
    if (found.length === countBefore)
      found.push(createUnreadable(path, 'This zip file is empty, or has only hidden files.'));
  }
}

/**
 * Drops Blackboard's receipts. A receipt with no other files is kept, since the student may have
 * typed the work into it.
 */
async function withoutReceipts(all: SizedSubmission[], isWork: (text: string) => boolean) {
  const getAttempt = ({ name }: Submission) => BLACKBOARD_ATTEMPT.exec(name)?.[0];
  const isReceipt = (file: Submission) => file.name === `${getAttempt(file)}.txt`;
  const attemptsWithFiles = new Set(all.filter((file) => !isReceipt(file)).map(getAttempt));
  const kept = [];
  for (const file of all) {
    const isRedundant = isReceipt(file) && attemptsWithFiles.has(getAttempt(file));
    if (!isRedundant || (await file.text().then(isWork, () => false))) kept.push(file);
  }
  return kept;
}

export interface OpenOptions {
  /** The names of the files that are already in the table. */
  known?: string[];
  /** Returns true if the text of a course system's receipt contains work. */
  isWork?: (text: string) => boolean;
  /** If true, a program and the files that it uses become one submission. */
  joinsPrograms?: boolean;
}

/**
 * Lists the students' files among those that were opened, including those in folders and zip files.
 */
export async function listSubmissions(
  files: readonly OpenedFile[],
  { known = [], isWork = () => false, joinsPrograms = false }: OpenOptions = {},
): Promise<Submission[]> {
  const sources = files.map((file) => ({
    path: normalizePath(file.relativePath || file.name),
    size: file.size,
    blob: async () => file,
  }));
  const found: SizedSubmission[] = [];
  // Blackboard's receipts are dropped later, so up to twice the limit may still be allowed.
  const maxFound = (joinsPrograms ? MAX_FILES_PER_PROGRAM : 2) * MAX_FILES;
  await collectSubmissions(sources, 0, found, known, maxFound);
  const work = await withoutReceipts(found, isWork);
  const all = joinsPrograms ? await joinPrograms(work) : work;
  checkFileCount(all.length);
  if (!all.length) throw new UserError('There is no program, output or result among those files.');
  return all;
}
