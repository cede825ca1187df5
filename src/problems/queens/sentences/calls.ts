import type { CallRow, ValueStatus } from '../../../core/stack/call-rows.ts';
import { capitalise, plural } from '../../../core/text/format.ts';
import type { Beat } from '../../../core/trace/beats.ts';
import type { Frame } from '../../../core/trace/snapshot.ts';
import { toQueensFrame } from '../frame.ts';
import { formatQueensCall } from '../listings/write-listing.ts';
import type { Notation } from '../notation.ts';
import type { Board } from '../rules/board.ts';
import type { Returned, SearchEvent } from '../rules/events.ts';
import type { QueensSearch } from '../rules/search.ts';
import { describeRows, formatRowSet } from './rows.ts';

export function describeQueensFrame(
  frame: Frame<Board, SearchEvent>,
  search: QueensSearch,
  notation: Notation,
): CallRow<Board> {
  const { row, col, slots, conflictSet, hasJumped, copies } = toQueensFrame(frame);
  const note =
    conflictSet &&
    `${hasJumped ? 'passes on' : 'blames'} ${conflictSet.length ? formatRowSet(conflictSet, notation) : 'none'}`;
  const common = {
    call: formatQueensCall(search, row, notation),
    isOpen: true,
    copy: copies ? frame.node.state : undefined,
    note,
  };
  if (row === undefined) return { ...common, task: 'full board', position: '' };
  const isSafe = (slot: ValueStatus) => ['candidate', 'placed', 'done'].includes(slot);
  const safe = () => slots.flatMap((slot, at) => (isSafe(slot) ? notation.colLabel(at) : []));
  return {
    ...common,
    loop: { slots, value: col },
    local: copies ? `safe [${safe().join(', ')}]` : undefined,
    task: notation.row(row),
    position: col === undefined ? ', starting' : `, at ${notation.col(col)}`,
  };
}

/** Returns text such as "false", "{0, 2}" or "2 solutions". It is empty if the call returns no value. */
export function formatReturned(returned: Returned | undefined, notation: Notation): string {
  if (typeof returned !== 'object') return String(returned ?? '');
  return 'rows' in returned
    ? formatRowSet(returned.rows, notation)
    : plural(returned.solutions, 'solution');
}

/** Describes a beat, which is a call or a return between two steps. */
export function describeQueensBeat(
  beat: Beat<Board, SearchEvent>,
  search: QueensSearch,
  notation: Notation,
): string {
  const { type } = beat;
  const returned = beat.returned as Returned | undefined;
  const frames = beat.frames.slice(-2).map(toQueensFrame);
  const [caller, { row, hasJumped }] = [frames.at(-2), frames.at(-1)!];
  const call = formatQueensCall(search, row, notation);
  const waiting = caller && `the call for ${notation.row(caller.row!)}`;
  const at = caller && `at ${notation.col(caller.col!)}`;
  if (type === 'call') {
    const task =
      row === undefined
        ? 'finds the board full'
        : `begins a loop of its own, in ${notation.row(row)}`;
    return `${capitalise(waiting!)} waits ${at}, and calls ${call}, which ${task}.`;
  }

  let why;
  if (row === undefined)
    why = returned === true ? 'has a solution' : 'has dealt with the full board';
  else if (returned === true) why = 'got true from its own call';
  else if (hasJumped) why = 'skips the rest of its loop';
  else why = `has nothing left to try in ${notation.row(row)}`;
  const value =
    typeof returned === 'object' && 'rows' in returned
      ? `the blame on ${describeRows(returned.rows, notation)}`
      : formatReturned(returned, notation);
  const where = caller ? ` to ${waiting}, which was waiting ${at}` : ', and the program ends';
  return `${call} ${why}, so it returns${value && ` ${value}`}${where}.`;
}
