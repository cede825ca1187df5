import type { Slot } from '../../core/stack/call-rows.ts';
import type { Frame } from '../../core/trace/snapshot.ts';
import type { Board } from './rules/board.ts';
import { blamedBy, isPruning, type PruningEvent, type SearchEvent } from './rules/events.ts';

/** One call on the stack, with the local variables of the queens' strategies. */
export interface QueensFrame {
  /** The row that it fills. Undefined on a full board. */
  row: number | undefined;
  /** The column that its loop has reached. */
  col: number | undefined;
  slots: Slot[];

  /** The rows that it blames so far. Undefined where calls blame nothing. */
  blamed: number[] | undefined;
  /** Whether a jump has ended its loop. `blamed` is then what it passes on. */
  isCutShort: boolean;
  /** Whether it puts each queen on a copy of the board. */
  copies: boolean;
  /** Whether it has a list of options for each empty row. */
  keepsOptions: boolean;
  /** What its queen, while she stands, has led to being struck from those lists. */
  strikes: PruningEvent[];
  /** The score of each column, if it orders its options by one. */
  scores: Map<number, number> | undefined;
}

export function toQueensFrame({
  node: { state: board },
  call: { own, entries },
  step,
}: Frame<Board, SearchEvent>): QueensFrame {
  const [first] = own;
  const start = first && 'row' in first ? first : undefined;
  const { options, unused, scores } = start?.type === 'place' ? start : {};
  const slots = new Array<Slot>(board.n).fill(options || unused || !start ? 'excluded' : 'untried');
  for (const col of options ?? unused ?? []) slots[col] = options ? 'option' : 'untried';

  let col;
  let isCutShort = false;
  let strikes: PruningEvent[] = [];
  let blamed = start?.blames && new Set<number>();
  for (const { step: at, event } of entries) {
    if (at > step) break;
    if (event && isPruning(event)) strikes.push(event);
    if (event?.type !== 'check' && event?.type !== 'place' && event?.type !== 'backtrack') continue;
    if (strikes.length) strikes = [];
    col = event.col;
    if (event.type === 'check') slots[col] = event.safe ? 'option' : 'rejected';
    else slots[col] = event.type === 'place' ? 'placed' : 'done';
    if (event.blames) for (const row of event.blames) (blamed ??= new Set()).add(row);
    if (event.type !== 'backtrack' || !event.skipped) continue;
    isCutShort = true;
    slots.forEach((slot, other) => slot === 'untried' && (slots[other] = 'skipped'));
    blamed &&= new Set(blamedBy(event));
  }
  return {
    row: start?.row ?? (board.isFull() ? undefined : board.topEmptyRow()),
    col,
    slots,

    blamed: blamed && [...blamed].sort((a, b) => a - b),
    isCutShort,
    copies: !!start?.copy,
    keepsOptions: !!options,
    strikes,
    scores: scores && new Map(options!.map((col, index) => [col, scores[index]])),
  };
}
