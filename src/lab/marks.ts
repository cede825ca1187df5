import { whole } from '../notation/numbers.ts';

export type Verdict = 'right' | 'partial' | 'wrong' | 'failed';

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

export const failedMarks = (message: string, n?: number): Marks => ({
  n: n ?? null,
  verdict: 'failed',
  valid: 0,
  invalid: 0,
  repeated: 0,
  missing: null,
  first_wrong: '',
  message,
});

/** Such as "88 valid, 2 invalid, 4 missing". */
export function describeCounts({ valid, invalid, repeated, missing }: Marks): string {
  return Object.entries({ valid, invalid, repeated: repeated || null, missing })
    .flatMap(([name, count]) => (count === null ? [] : `${whole(count)} ${name}`))
    .join(', ');
}
