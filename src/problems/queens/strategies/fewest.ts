import { createDomainCounter } from '../counting/domain-counter.ts';
import type { PickRow } from '../counting/subtree-counter.ts';
import { FEWEST, createForwardListing } from '../listings/forward.ts';
import { columnCount } from '../rules/masks.ts';
import { forwardChecking, fromTheLeft } from './forward.ts';
import { GROUPS, type QueensStrategy } from './strategy.ts';

/** The minimum remaining values (MRV) heuristic. The topmost row wins a tie. */
export const rowWithSmallestDomain: PickRow = (domains, count) => {
  let best = 0;
  let fewestSoFar = Infinity;
  for (let index = 0; index < count; index++) {
    const size = columnCount(domains[index]);
    if (size < fewestSoFar) {
      best = index;
      fewestSoFar = size;
    }
  }
  return best;
};

export const fewest: QueensStrategy = {
  id: 'fewest',
  name: 'Fewest options first',
  term: 'MRV',
  group: GROUPS.domains,
  summary: 'Forward checking that always goes where the fewest options are left.',
  listing: createForwardListing(FEWEST),
  solve: forwardChecking(rowWithSmallestDomain, fromTheLeft('fewest')),
  createSubtreeCounter: (puzzle) => createDomainCounter(puzzle, { pickRow: rowWithSmallestDomain }),
};
