import type { CallRow, Slot } from '../../../core/stack/call-rows.ts';
import { capitalise, plural } from '../../../core/text/format.ts';
import type { Beat } from '../../../core/trace/beats.ts';
import type { Frame } from '../../../core/trace/snapshot.ts';
import { toQueensFrame } from '../frame.ts';
import { callText } from '../listings/write-listing.ts';
import type { Notation } from '../notation.ts';
import type { Board } from '../rules/board.ts';
import type { Returned, SearchEvent } from '../rules/events.ts';
import type { QueensSearch } from '../rules/search.ts';
import { describeRows, rowSet } from './rows.ts';

export function describeQueensFrame(
  frame: Frame<Board, SearchEvent>,
  search: QueensSearch,
  notation: Notation,
): CallRow<Board> {
  const { row, col, slots, blamed, isCutShort, copies } = toQueensFrame(frame);
  const note =
    blamed &&
    `${isCutShort ? 'passes on' : 'blames'} ${blamed.length ? rowSet(blamed, notation) : 'none'}`;
  const common = {
    call: callText(search, row, notation),
    isOpen: true,
    copy: copies ? frame.node.state : undefined,
    note,
  };
  if (row === undefined) return { ...common, task: 'full board', position: '' };
  const isSafe = (slot: Slot) => ['option', 'placed', 'done'].includes(slot);
  const safe = () => slots.flatMap((slot, at) => (isSafe(slot) ? notation.colLabel(at) : []));
  return {
    ...common,
    loop: { slots, value: col },
    local: copies ? `safe [${safe().join(', ')}]` : undefined,
    task: notation.row(row),
    position: col === undefined ? ', starting' : `, at ${notation.col(col)}`,
  };
}

/** Such as "false", "{0, 2}" or "2 solutions". Empty for a call that returns no value. */
export function returnedText(returned: Returned | undefined, notation: Notation): string {
  if (typeof returned !== 'object') return String(returned ?? '');
  return 'rows' in returned
    ? rowSet(returned.rows, notation)
    : plural(returned.solutions, 'solution');
}

export function describeQueensBeat(
  beat: Beat<Board, SearchEvent>,
  search: QueensSearch,
  notation: Notation,
): string {
  const { type } = beat;
  const returned = beat.returned as Returned | undefined;
  const frames = beat.frames.slice(-2).map(toQueensFrame);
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
