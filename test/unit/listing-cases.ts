import { listingOf } from '../../src/formats/listings.ts';
import { DEFAULT_CONVENTIONS, Notation } from '../../src/notation/notation.ts';
import { createSearch } from '../../src/search/search.ts';
import { STRATEGY_IDS } from './support.ts';

const NAUCK = [
  [3, 3],
  [4, 1],
];
const CASES = {
  '8 queens': { solutions: 92 },
  'from 1, by columns': { solutions: 92, conventions: { numbering: '1', fill: 'columns' } },
  'the first solution': { solutions: 1, search: { goal: 'first' } },
  'Nauck’s puzzle, in chess notation': {
    solutions: 2,
    search: { given: NAUCK },
    conventions: { numbering: 'chess' },
  },
  // Four of the 92 have a queen in a given corner.
  'a blocked corner': { solutions: 88, search: { blocked: [[0, 0]] } },
};

export const LISTING_CASES = STRATEGY_IDS.flatMap((strategy) =>
  Object.entries(CASES).map(([name, rest]) => ({
    name: `${strategy}, ${name}`,
    strategy,
    ...rest,
  })),
);

export const programOf = ({ strategy, search, conventions }, language) =>
  listingOf(
    createSearch({ ...search, strategy }),
    language,
    new Notation(8, { ...DEFAULT_CONVENTIONS, ...conventions }),
  )
    .map(({ code }) => code)
    .join('\n');
