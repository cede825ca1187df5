import { sum } from 'd3-array';
import { createDomainCounter } from '../counting/domain-counter.ts';
import { FEWEST, LEAST_CONSTRAINING, createForwardListing } from '../listings/forward.ts';
import { attackedFrom, columnCount, columnsIn } from '../rules/masks.ts';
import { rowWithSmallestDomain } from './fewest.ts';
import { forwardChecking, type Ordering } from './forward.ts';
import { GROUPS, type QueensStrategy } from './strategy.ts';

/**
 * The least constraining value (LCV) heuristic: the value that leaves the most values in the other rows
 * comes first. The leftmost wins a tie.
 */
const leastConstraining: Ordering = (domains, row) => {
  const scoreOf = (col: number) =>
    sum(domains, ([other, columns]) =>
      other === row ? 0 : columnCount(columns & ~attackedFrom(1 << col, Math.abs(other - row))),
    );
  const scored = columnsIn(domains.get(row)!)
    .map((col) => ({ col, score: scoreOf(col) }))
    .sort((a, b) => b.score - a.score);
  return {
    cause: 'least',
    options: scored.map(({ col }) => col),
    scores: scored.map(({ score }) => score),
  };
};

export const least: QueensStrategy = {
  id: 'least',
  name: 'Least constraining first',
  term: 'MRV + LCV',
  group: GROUPS.domains,
  summary: 'Go where the fewest options are left, and try first the one that prunes the fewest.',
  listing: createForwardListing(FEWEST, LEAST_CONSTRAINING),
  solve: forwardChecking(rowWithSmallestDomain, leastConstraining),
  createSubtreeCounter: (puzzle) =>
    createDomainCounter(puzzle, {
      pickRow: rowWithSmallestDomain,
      order: (domains, row) => leastConstraining(domains, row).options,
    }),
};
