import { GOALS } from '../../src/core/search.ts';
import { createSearch } from './support.ts';
import { strategyById } from '../../src/problems/queens/strategies/index.ts';
import {
  listingLanguages,
  writeListing,
} from '../../src/problems/queens/listings/write-listing.ts';
import {
  DEFAULT_CONVENTIONS,
  FILLS,
  Notation,
  NUMBERINGS,
} from '../../src/problems/queens/notation.ts';
import { STRATEGY_IDS } from './support.ts';

const NAUCK = [
  [3, 3],
  [4, 1],
];
const wholeRow = (row, n) => Array.from({ length: n }, (_, col) => [row, col]);

/** Between them, these turn each optional line of a listing on and off. */
const PUZZLES = {
  '6 queens': { n: 6 },
  'Nauck’s puzzle': { n: 8, given: NAUCK },
  'a blocked square': { n: 6, blocked: [[0, 1]] },
  'given and blocked': { n: 7, given: [[6, 2]], blocked: [[1, 3]] },
};
const EDGE_PUZZLES = {
  'one square': { n: 1 },
  'no solution': { n: 3 },
  'a full board': { n: 4, given: [1, 3, 0, 2].map((col, row) => [row, col]) },
  'many blocked squares': { n: 7, blocked: [...wholeRow(0, 5), ...wholeRow(4, 3)] },
  'a blocked row': { n: 5, blocked: wholeRow(3, 5) },
  '8 queens': { n: 8 },
};

export const choicesFor = (search) => ({
  languages: listingLanguages(search),
  attackTests: strategyById(search.strategy).listing.attackTests ?? [],
});

const casesOf = (puzzles, numberings, fills) =>
  STRATEGY_IDS.flatMap((strategy) => {
    const { attackTests } = choicesFor(createSearch({ strategy }));
    return (attackTests.length ? attackTests : ['rays']).flatMap((attackTest) =>
      Object.entries(puzzles).flatMap(([name, puzzle]) =>
        GOALS.flatMap((goal) => {
          const search = createSearch({ ...puzzle, strategy, goal });
          return numberings.flatMap((numbering) =>
            fills.map((fill) => ({
              name: `${strategy}, ${attackTest}, ${name}, ${goal}, numbering ${numbering}, by ${fill}`,
              search,
              attackTest,
              conventions: { ...DEFAULT_CONVENTIONS, numbering, fill },
            })),
          );
        }),
      ),
    );
  });

export const LISTING_CASES = [
  ...casesOf(PUZZLES, NUMBERINGS, FILLS),
  ...casesOf(EDGE_PUZZLES, ['0'], ['rows']),
];

/** The cases whose strategy offers this language. */
export const casesIn = (language) =>
  LISTING_CASES.filter(({ search }) => choicesFor(search).languages.includes(language));

/** Rows for `test.each`, with a name for `%s`, which is shown whole where `$name` is cut short. */
export const named = (cases) => cases.map((listing, index) => [listing.name, listing, index]);

export const linesFor = ({ search, attackTest, conventions }, language) =>
  writeListing(search, { language, attackTest }, new Notation(search.n, conventions));
