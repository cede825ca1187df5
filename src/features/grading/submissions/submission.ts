/**
 * A file that has been opened. Its text is read on demand, since 500 files may not fit in memory.
 */
export interface Submission {
  name: string;
  /** Reads the file. It throws a `UserError` if the file is too large or cannot be read. */
  text(): Promise<string>;
}

/** The size tells whether a file can be a program, without reading it. */
export interface SizedSubmission extends Submission {
  size: number;
}
