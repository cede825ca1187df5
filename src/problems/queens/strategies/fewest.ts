import { optionCounter } from '../counting/option-counter.ts';
import type { PickRow } from '../counting/subtree-counter.ts';
import { FEWEST, listingThatPicks } from '../listings/forward.ts';
import { columnCount } from '../rules/masks.ts';
import { forwardChecking, fromTheLeft } from './forward.ts';
import { GROUPS, type QueensStrategy } from './strategy.ts';

/** The topmost wins a tie. */
export const rowWithFewestOptions: PickRow = (options, count) => {
  let best = 0;
  let fewestSoFar = Infinity;
  for (let index = 0; index < count; index++) {
    const size = columnCount(options[index]);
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
  listing: listingThatPicks(FEWEST),
  solve: forwardChecking(rowWithFewestOptions, fromTheLeft('fewest')),
  counter: (puzzle) => optionCounter(puzzle, { pickRow: rowWithFewestOptions }),
};
