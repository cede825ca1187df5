import type { ValueStatus } from '../../core/stack/call-rows.ts';
import type { Frame } from '../../core/trace/snapshot.ts';
import type { Board } from './rules/board.ts';
import {
  returnedConflictSet,
  isPruning,
  type PruningEvent,
  type SearchEvent,
} from './rules/events.ts';

/** One call on the stack, with the local variables of the queens' strategies. */
export interface QueensFrame {
  /** The row that the call fills. It is undefined on a full board. */
  row: number | undefined;
  /** The column that its loop has reached. */
  col: number | undefined;
  /** The status of each column in the call's loop. */
  slots: ValueStatus[];

  /** Its conflict set so far: the rows that caused its failures. Only backjumping has one. */
  conflictSet: number[] | undefined;
  /** True if a backjump has ended its loop. `conflictSet` is then the set that it passes up. */
  hasJumped: boolean;
  /** True if it puts each queen on a copy of the board. */
  copies: boolean;
  /** True if it keeps a domain for each empty row. */
  keepsDomains: boolean;
  /** The events that have pruned those domains since its current queen was placed. */
  prunings: PruningEvent[];
  /** The score of each column, if it orders its domain by score. */
  scores: Map<number, number> | undefined;
}

export function toQueensFrame({
  node: { state: board },
  call: { own, entries },
  step,
}: Frame<Board, SearchEvent>): QueensFrame {
  const [first] = own;
  const start = first && 'row' in first ? first : undefined;
  // A loop without checks lists its columns on its first `place`: `options` is the row's domain,
  // and `unused` is for brute force.
  const { options, unused, scores } = start?.type === 'place' ? start : {};
  const slots = new Array<ValueStatus>(board.n).fill(
    options || unused || !start ? 'excluded' : 'untried',
  );
  for (const col of options ?? unused ?? []) slots[col] = options ? 'candidate' : 'untried';

  let col;
  let hasJumped = false;
  let prunings: PruningEvent[] = [];
  let conflictSet = start?.blames && new Set<number>();
  for (const { step: eventStep, event } of entries) {
    if (eventStep > step) break;
    if (event && isPruning(event)) prunings.push(event);
    if (event?.type !== 'check' && event?.type !== 'place' && event?.type !== 'backtrack') continue;
    if (prunings.length) prunings = [];
    col = event.col;
    if (event.type === 'check') slots[col] = event.safe ? 'candidate' : 'rejected';
    else slots[col] = event.type === 'place' ? 'placed' : 'done';
    if (event.blames) for (const row of event.blames) (conflictSet ??= new Set()).add(row);
    if (event.type !== 'backtrack' || !event.skipped) continue;
    hasJumped = true;
    slots.forEach((slot, other) => slot === 'untried' && (slots[other] = 'skipped'));
    conflictSet &&= new Set(returnedConflictSet(event));
  }
  return {
    row: start?.row ?? (board.isFull() ? undefined : board.topEmptyRow()),
    col,
    slots,

    conflictSet: conflictSet && [...conflictSet].sort((a, b) => a - b),
    hasJumped,
    copies: !!start?.copy,
    keepsDomains: !!options,
    prunings,
    scores: scores && new Map(options!.map((col, index) => [col, scores[index]])),
  };
}
