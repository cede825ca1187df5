import type { Notation } from '../notation.ts';
import { capitalise, plural } from '../../../core/text/format.ts';
import type { Returned } from '../rules/events.ts';
import type { QueensSearch } from '../rules/search.ts';
import type { Beat } from '../../../core/trace/beats.ts';
import type { Frame, Slot } from '../frame.ts';
import type { Snapshot } from '../../../core/trace/snapshot.ts';
import { callText } from '../listings/write-listing.ts';
import { describeRows, rowSet } from './rows.ts';

/** One row of the call stack, in words. */
export interface CallRow {
  /** Undefined for a call that has just returned. */
  frame?: Frame;
  /** How it reads in code. */
  call: string;
  /** Its list of safe columns, if it makes one. */
  list?: string;
  row: string;
  /** Where its loop stands. */
  position: string;
  /** What it blames or returns. */
  note?: string;
  isReturning?: boolean;
}

function describeFrame(frame: Frame, search: QueensSearch, notation: Notation): CallRow {
  const { row, col, slots, blamed, isCutShort, copies } = frame;
  const call = callText(search, row, notation);
  const note =
    blamed &&
    `${isCutShort ? 'passes on' : 'blames'} ${blamed.length ? rowSet(blamed, notation) : 'none'}`;
  if (row === undefined) return { frame, call, note, row: 'full board', position: '' };
  const isSafe = (slot: Slot) => ['option', 'queen', 'done'].includes(slot);
  const safe = () => slots.flatMap((slot, at) => (isSafe(slot) ? notation.colLabel(at) : []));
  return {
    frame,
    call,
    note,
    list: copies ? `safe [${safe().join(', ')}]` : undefined,
    row: notation.row(row),
    position: col === undefined ? ', starting' : `, at ${notation.col(col)}`,
  };
}

/** The stack at a step or a beat, with the values that are being returned. */
export function describeCalls(
  at: Snapshot | Beat,
  returns: readonly Beat[],
  search: QueensSearch,
  notation: Notation,
): CallRow[] {
  const rows = at.frames.map((frame) => describeFrame(frame, search, notation));
  for (const { frames, returned } of returns) {
    const note = `returns ${returnedText(returned, notation)}`;
    if (frames.length <= rows.length)
      Object.assign(rows[frames.length - 1], { note, isReturning: true });
  }
  // A backtrack follows the return of a call, unless a prune has spared that call.
  const event = 'event' in at ? at.event : undefined;
  if (event?.type === 'backtrack' && event.cause !== 'emptied') {
    const note = `returned ${returnedText(event.returned, notation)}`;
    rows.push({ call: callText(search, event.causeRow, notation), note, row: '', position: '' });
  }
  return rows;
}

/** Such as "false", "{0, 2}" or "2 solutions". Empty for a call that returns no value. */
function returnedText(returned: Returned | undefined, notation: Notation): string {
  if (typeof returned !== 'object') return String(returned ?? '');
  return 'rows' in returned
    ? rowSet(returned.rows, notation)
    : plural(returned.solutions, 'solution');
}

export function describeBeat(
  { type, frames, returned }: Beat,
  search: QueensSearch,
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
