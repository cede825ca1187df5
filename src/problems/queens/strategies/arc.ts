import { createDomainCounter } from '../counting/domain-counter.ts';
import { topmostRow } from '../counting/subtree-counter.ts';
import { ARC_CONSISTENCY, createForwardListing, TOPMOST } from '../listings/forward.ts';
import type { Board } from '../rules/board.ts';
import { columnsIn } from '../rules/masks.ts';
import { ArcQueue } from './arc-queue.ts';
import {
  forwardChecking,
  fromTheLeft,
  computeDomains,
  pruneOnly,
  type Domains,
  type Propagation,
} from './forward.ts';
import { GROUPS, type QueensStrategy } from './strategy.ts';

/** Fills a queue with every arc. `currentDomains` returns the domains as revised so far. */
function createQueue(initial: Domains) {
  const [rows, domains] = [[...initial.keys()], [...initial.values()]];
  const arcs = new ArcQueue();
  arcs.fill(rows, domains, rows.length);
  const currentDomains = (): Domains => new Map(rows.map((row, index) => [row, domains[index]]));
  return { rows, domains, arcs, currentDomains };
}

/** Yields the prune and then each revision. */
const propagate: Propagation = function* (pruned, remaining) {
  if (pruned.emptied !== null || remaining.size < 2) return yield* pruneOnly(pruned, remaining);
  const { rows, domains, arcs, currentDomains } = createQueue(remaining);
  yield { ...pruned, queue: arcs.contents };
  for (;;) {
    const { tested: testedBefore, revised: revisedBefore } = arcs;
    const hasPruned = arcs.reviseNext();
    const tested = arcs.tested - testedBefore;
    // This counts the arcs that were revised and pruned nothing.
    const passed = arcs.revised - revisedBefore - Number(hasPruned);
    if (!hasPruned) {
      yield { type: 'settle', tested, passed, line: 'revise' };
      return currentDomains();
    }
    const row = rows[arcs.first];
    const emptied = domains[arcs.first] ? null : row;
    yield {
      type: 'revise',
      arc: [row, rows[arcs.second]],
      tested,
      removed: columnsIn(arcs.pruned).map((col) => [row, col]),
      emptied,
      rivals: columnsIn(domains[arcs.second]),
      passed,
      ...(emptied === null && { queue: arcs.contents }),
    };
    if (emptied !== null) return undefined;
  }
};

/** Returns the domains that the search has at a board. They do not depend on the order of revisions. */
function start(board: Board): Domains {
  const { arcs, currentDomains } = createQueue(computeDomains(board));
  if (board.hasPlaced()) while (arcs.reviseNext());
  return currentDomains();
}

export const arc: QueensStrategy = {
  id: 'arc',
  name: 'Arc consistency',
  term: 'MAC',
  group: GROUPS.domains,
  summary: 'After each queen, also prune any option that attacks every option of another row.',
  listing: createForwardListing(TOPMOST, ARC_CONSISTENCY),
  solve: forwardChecking(topmostRow, fromTheLeft('option'), { start, propagate }),
  createSubtreeCounter: (puzzle) =>
    createDomainCounter(puzzle, { pickRow: topmostRow, revises: true }),
  maxSizeForAll: 15,
};
