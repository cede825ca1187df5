import { csvFormat } from 'd3-dsv';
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

export const failedMarks = (message: string): Marks => ({
  n: null,
  verdict: 'failed',
  valid: 0,
  invalid: 0,
  repeated: 0,
  missing: null,
  first_wrong: '',
  message,
});

/** A spreadsheet would run a cell that starts like a formula. */
const asText = (cell: string) => (/^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell);

export function marksCsv(rows: readonly FileMarks[]): string {
  const safe = rows.map((row) => ({
    ...row,
    file: asText(row.file),
    message: asText(row.message),
  }));
  return `${csvFormat(safe)}\n`;
}

/** Such as "88 valid, 2 invalid, 4 missing". */
export function describeCounts({ valid, invalid, repeated, missing }: Marks): string {
  return Object.entries({ valid, invalid, repeated: repeated || null, missing })
    .flatMap(([name, count]) => (count === null ? [] : `${whole(count)} ${name}`))
    .join(', ');
}
