import { UserError } from '../../../core/user-error.ts';
import { Certainty, rowsTakenBy, type Find } from './board.ts';
import { unreadable } from './faults.ts';
import { lookAlikes } from './look-alikes.ts';
import type { Row } from './rows.ts';

const faultOfRows = ([first, ...others]: Row[]) =>
  others.length
    ? new UserError(
        `The rows from line ${first.line} are written like a grid, but do not form one.`,
      )
    : unreadable(first);

const faultOf = ({ result, rows: [{ line }] }: Find) =>
  result instanceof UserError
    ? result
    : new UserError(`Line ${line} starts a board that is tiny or is not full.`);

/** Why each part of a text that was meant as a board gave none, in the order of the text. */
export function faultsOf(rows: Row[], all: Find[], kept: Find[]): UserError[] {
  const isKept = new Set(kept);
  const meant = all.filter((find) => isKept.has(find) || find.certainty >= Certainty.likely);
  const taken = rowsTakenBy(meant);
  const rest = rows.filter((row) => !taken.has(row) && !row.isRule);
  const faults = new Map([
    ...meant
      .filter((find) => !isKept.has(find) || find.result instanceof UserError)
      .map((find) => [find.rows[0], faultOf(find)] as const),
    ...lookAlikes(rest, kept).map((part) => [part[0], faultOfRows(part)] as const),
  ]);
  return rows.filter((row) => faults.has(row)).map((row) => faults.get(row)!);
}
