import type { Notation } from '../notation/notation.ts';
import { capitalise, plural } from '../notation/numbers.ts';
import type { Returned } from '../puzzle/events.ts';
import type { Search } from '../puzzle/search.ts';
import type { Beat } from '../trace/beats.ts';
import type { Frame } from '../trace/frame.ts';
import { callText } from './listings.ts';
import { describeRows, rowSet } from './rows.ts';

/** One call on the stack in words: how it reads in code, its safe columns, and where its loop stands. */
export function describeFrame(
  { row, col, slots, blamed, isCutShort }: Frame,
  search: Search,
  notation: Notation,
) {
  const safe = slots.flatMap((slot, index) =>
    ['option', 'queen', 'done'].includes(slot) ? [notation.colLabel(index)] : [],
  );
  const at = col === undefined ? 'starting' : `at ${notation.col(col)}`;
  return {
    call: callText(search, row, notation),
    list: safe.join(', '),
    row: row === undefined ? 'full board' : notation.row(row),
    position: row === undefined ? '' : `, ${at}`,
    blame:
      blamed &&
      `${isCutShort ? 'passes on' : 'blames'} ${blamed.length ? rowSet(blamed, notation) : 'none'}`,
  };
}

/** Such as "false", "{0, 2}" or "2 solutions". Empty for a call that returns no value. */
export function returnedText(returned: Returned | undefined, notation: Notation): string {
  if (typeof returned !== 'object') return String(returned ?? '');
  return 'rows' in returned
    ? rowSet(returned.rows, notation)
    : plural(returned.solutions, 'solution');
}

export function describeBeat(
  { type, frames, returned }: Beat,
  search: Search,
  notation: Notation,
): string {
  const [caller, { row, isCutShort }] = [frames.at(-2), frames.at(-1)!];
  const call = callText(search, row, notation);
  const waiting = caller && `the call for ${notation.row(caller.row!)}`;
  const at = caller && `at ${notation.col(caller.col!)}`;
  if (type === 'call') {
    const task =
      row === undefined
        ? 'finds the board full'
        : `begins a loop of its own, in ${notation.row(row)}`;
    return `${capitalise(waiting!)} waits ${at}, and calls ${call}, which ${task}.`;
  }

  const why =
    returned === true
      ? row === undefined
        ? 'has a solution'
        : 'got true from its own call'
      : row === undefined
        ? 'has dealt with the full board'
        : isCutShort
          ? 'skips the rest of its loop'
          : `has nothing left to try in ${notation.row(row)}`;
  const value =
    typeof returned === 'object' && 'rows' in returned
      ? `the blame on ${describeRows(returned.rows, notation)}`
      : returnedText(returned, notation);
  const where = caller ? ` to ${waiting}, which was waiting ${at}` : ', and the program ends';
  return `${call} ${why}, so it returns${value && ` ${value}`}${where}.`;
}
