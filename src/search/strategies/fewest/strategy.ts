import { columnCount } from '../../masks.ts';
import type { PickRow, Strategy } from '../../strategy.ts';
import { forwardChecking } from '../forward/strategy.ts';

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
  ...forwardChecking(rowWithFewestOptions),
};
