import { unzipSync } from 'fflate';
import { Refusal } from '../puzzle/refusal.ts';
import { checkFileCount, checkOutputBytes } from './limits.ts';
import { textOf } from '../io/text-of.ts';

/** A file that has been opened. Its text is read when it is wanted, since 500 may not fit in memory. */
export interface Submission {
  name: string;
  /** It may throw a `Refusal`. */
  text(): Promise<string>;
}

const MAX_ZIP_BYTES = 256 * 2 ** 20;
/** Folders, and what an operating system or an editor adds to them. */
const CLUTTER = /\/$|(^|\/)(\.|__MACOSX\/|__pycache__\/|Thumbs\.db$)/;

const submission = (name: string, size: number, read: () => Promise<Uint8Array>): Submission => ({
  name,
  async text() {
    checkOutputBytes(size);
    const bytes = await read().catch(() => {
      throw new Refusal('This file cannot be read. It may be damaged, or have been moved.');
    });
    return textOf(bytes);
  },
});

const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

async function inZip(file: File): Promise<Submission[]> {
  if (file.size > MAX_ZIP_BYTES)
    throw new Refusal(
      `A zip file is limited to ${MAX_ZIP_BYTES / 2 ** 20} MiB, and this is larger.`,
    );
  const zip = await bytesOf(file);
  const unzip = async (name: string) => unzipSync(zip, { filter: (at) => at.name === name })[name];
  const found: Submission[] = [];
  try {
    unzipSync(zip, {
      filter({ name, originalSize }) {
        if (!CLUTTER.test(name)) found.push(submission(name, originalSize, () => unzip(name)));
        return false;
      },
    });
  } catch {
    return [submission(file.name, 0, () => Promise.reject(new Error()))];
  }
  return found;
}

/** The files, with each zip file replaced by those in it. */
export async function submissionsIn(files: readonly File[]): Promise<Submission[]> {
  checkFileCount(files.length);
  const opened = files.map((file) =>
    /\.zip$/i.test(file.name) ? inZip(file) : submission(file.name, file.size, () => bytesOf(file)),
  );
  const all = (await Promise.all(opened)).flat();
  checkFileCount(all.length);
  if (!all.length) throw new Refusal('There is no file in that zip file.');
  return all;
}
