import { optionCounter } from '../counting/option-counter.ts';
import { topmostRow } from '../counting/subtree-counter.ts';
import { ARC_CONSISTENCY, listingThatPicks, TOPMOST } from '../listings/forward.ts';
import type { Board } from '../rules/board.ts';
import { columnsIn } from '../rules/masks.ts';
import { ArcQueue } from './arc-queue.ts';
import {
  forwardChecking,
  fromTheLeft,
  optionsOf,
  pruneOnly,
  type Options,
  type Propagation,
} from './forward.ts';
import { GROUPS, type QueensStrategy } from './strategy.ts';

/** A full queue, and a view of the options as it revises them. */
function queueFor(open: Options) {
  const [rows, options] = [[...open.keys()], [...open.values()]];
  const arcs = new ArcQueue();
  arcs.fill(rows, options, rows.length);
  const left = (): Options => new Map(rows.map((row, index) => [row, options[index]]));
  return { rows, options, arcs, left };
}

/** Yields the prune and then each revision. */
const propagate: Propagation = function* (pruned, rest) {
  if (pruned.emptied !== null || rest.size < 2) return yield* pruneOnly(pruned, rest);
  const { rows, options, arcs, left } = queueFor(rest);
  yield { ...pruned, queue: arcs.contents };
  for (;;) {
    const { tested: before, revised } = arcs;
    const hasStruck = arcs.reviseNext();
    const [tested, passed] = [arcs.tested - before, arcs.revised - revised - Number(hasStruck)];
    if (!hasStruck) {
      yield { type: 'settle', tested, passed, line: 'revise' };
      return left();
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
};

/** The options that the search has when it comes to a board, whatever the order of its revisions. */
function start(board: Board): Options {
  const { arcs, left } = queueFor(optionsOf(board));
  if (board.hasPlaced()) while (arcs.reviseNext());
  return left();
}

export const arc: QueensStrategy = {
  id: 'arc',
  name: 'Arc consistency',
  term: 'MAC',
  group: GROUPS.domains,
  summary: 'After each queen, also strike any option that attacks all that another row has left.',
  listing: listingThatPicks(TOPMOST, ARC_CONSISTENCY),
  solve: forwardChecking(topmostRow, fromTheLeft('option'), { start, propagate }),
  counter: (puzzle) => optionCounter(puzzle, { pickRow: topmostRow, revises: true }),
  maxSizeForAll: 15,
};
