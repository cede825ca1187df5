import type { Board } from '../puzzle/board.ts';
import type { PruneEvent } from '../puzzle/events.ts';
import { columnsIn } from '../puzzle/masks.ts';
import { ArcQueue } from './arc-queue.ts';
import { optionCounter } from './counting/option-counter.ts';
import { topmostRow } from './counting/subtree-counter.ts';
import { optionsOf, prune, type Options } from './forward.ts';
import { ARC_CONSISTENCY, listingThatPicks, TOPMOST } from './listings/forward.ts';
import type { Solving, Strategy } from './strategy.ts';

/** Yields the prune and then each revision. Returns the options left, unless a row is emptied. */
function* propagate(pruned: PruneEvent, rest: Options): Solving<Options | undefined> {
  const [rows, options] = [[...rest.keys()], [...rest.values()]];
  const arcs = new ArcQueue();
  arcs.fill(rows, options, rows.length);
  yield { ...pruned, queue: arcs.contents };
  for (;;) {
    const { tested: before, revised } = arcs;
    const hasStruck = arcs.reviseNext();
    const [tested, passed] = [arcs.tested - before, arcs.revised - revised - Number(hasStruck)];
    if (!hasStruck) {
      yield { type: 'settle', tested, passed, line: 'revise' };
      return new Map(rows.map((row, index) => [row, options[index]]));
    }
    const row = rows[arcs.first];
    const emptied = options[arcs.first] ? null : row;
    yield {
      type: 'revise',
      arc: [row, rows[arcs.second]],
      tested,
      removed: columnsIn(arcs.struck).map((col) => [row, col]),
      emptied,
      rivals: columnsIn(options[arcs.second]),
      passed,
      ...(emptied === null && { queue: arcs.contents }),
    };
    if (emptied !== null) return undefined;
  }
}

function* solve(board: Board, options: Options): Solving {
  if (board.isFull()) return yield { type: 'solution', queens: [...board.queens] };
  const row = board.topEmptyRow();
  const columns = columnsIn(options.get(row)!);
  for (const col of columns) {
    board.place(row, col);
    yield { type: 'place', row, col, cause: 'option', options: columns };
    const [pruned, rest] = prune(options, [row, col]);
    let left = pruned.emptied === null ? rest : undefined;
    if (left && rest.size > 1) left = yield* propagate(pruned, rest);
    else if (rest.size) yield pruned;
    if (left) yield* solve(board, left);
    board.remove(row);
    yield { type: 'backtrack', row, col };
  }
}

/** The options that the search has when it comes to a board, whatever the order of its revisions. */
function optionsAt(board: Board): Options {
  const open = optionsOf(board);
  if (!board.hasPlaced()) return open;
  const [rows, options] = [[...open.keys()], [...open.values()]];
  const arcs = new ArcQueue();
  arcs.fill(rows, options, rows.length);
  while (arcs.reviseNext());
  return new Map(rows.map((row, index) => [row, options[index]]));
}

export const arc: Strategy = {
  id: 'arc',
  name: 'Arc consistency',
  term: 'MAC',
  family: 'domains',
  summary: 'After each queen, also strike any option that attacks all that another row has left.',
  listing: listingThatPicks(TOPMOST, ARC_CONSISTENCY),
  solve: (board) => solve(board, optionsAt(board)),
  counter: (puzzle) => optionCounter(puzzle, { pickRow: topmostRow, revises: true }),
  maxSizeForAll: 15,
};
