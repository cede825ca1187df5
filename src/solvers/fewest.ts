import { columnCount } from '../puzzle/masks.ts';
import type { PickRow } from './counting/subtree-counter.ts';
import { forwardChecking } from './forward.ts';
import { listingThatPicks } from './listings/forward.ts';
import type { Strategy } from './strategy.ts';

/** The topmost wins a tie. */
const rowWithFewestOptions: PickRow = (options, count) => {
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

export const fewest: Strategy = {
  id: 'fewest',
  name: 'Fewest options first',
  summary: 'Forward checking that always goes where the fewest options are left.',
  listing: listingThatPicks({
    pseudocode: 'the empty row with the fewest options',
    python: 'min(options, key=lambda r: len(options[r]))',
    typescript: 'options.toSorted((a, b) =>\n    a.cols.length - b.cols.length)[0]',
  }),
  ...forwardChecking(rowWithFewestOptions, 'fewest'),
};
