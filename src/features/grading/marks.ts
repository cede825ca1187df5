import { formatInteger } from '../../core/text/format.ts';
import { UserError } from '../../core/user-error.ts';

export const VERDICTS = ['right', 'partial', 'unsure', 'wrong', 'failed'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What one piece of work comes to. The names are those of the columns in docs/formats.md. */
export interface Marks {
  /** Null if nothing shows it. */
  n: number | null;
  verdict: Verdict;
  valid: number;
  invalid: number;
  repeated: number;
  /** Null if n is unknown, or too large for its solutions to be counted. */
  missing: number | null;
  first_wrong: string;
  message: string;
}

export type FileMarks = { file: string } & Marks;

/** The marks for work that the Lab cannot judge, which is never the student's failure. */
export const unsureMarks = (message: string, n?: number): Marks => ({
  n: n ?? null,
  verdict: 'unsure',
  valid: 0,
  invalid: 0,
  repeated: 0,
  missing: null,
  first_wrong: '',
  message,
});

/** Whatever goes wrong with one file ends in that file's marks, so that a batch goes on. */
export function marksForError(error: unknown, n?: number): Marks {
  const { message } = error as Error;
  return unsureMarks(
    error instanceof UserError ? message : `This could not be judged. ${message}`,
    n,
  );
}

/** False if the counts would say nothing, because no size or no board was found. */
export const hasCounts = ({ n, verdict, valid, invalid }: Marks): boolean =>
  n !== null && (valid + invalid > 0 || (verdict !== 'failed' && verdict !== 'unsure'));

/** Such as "88 valid, 2 invalid, 4 missing". */
export function describeCounts({ valid, invalid, repeated, missing }: Marks): string {
  return Object.entries({ valid, invalid, repeated: repeated || null, missing })
    .flatMap(([name, count]) => (count === null ? [] : `${formatInteger(count)} ${name}`))
    .join(', ');
}

/** A download has a row for every file, so that no student is missing from it. */
export const NOT_MARKED = 'This is not marked yet.';
