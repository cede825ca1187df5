import { DEFAULT_CONVENTIONS, FILLS, Notation, NUMBERINGS } from '../../src/notation/notation.ts';
import { GOALS } from '../../src/puzzle/search.ts';
import { createSearch } from '../../src/solvers/create-search.ts';
import { listingOf } from '../../src/text/listings.ts';
import { solveByDefinition } from './listing-solver.ts';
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
  'a blocked row': { n: 5, blocked: wholeRow(3, 5) },
  '8 queens': { n: 8 },
};

const casesOf = (puzzles, goals, numberings, fills) =>
  STRATEGY_IDS.flatMap((strategy) =>
    Object.entries(puzzles).flatMap(([name, puzzle]) =>
      goals.flatMap((goal) =>
        numberings.flatMap((numbering) =>
          fills.map((fill) => ({
            name: `${strategy}, ${name}, ${goal}, numbering ${numbering}, by ${fill}`,
            search: { ...puzzle, strategy, goal },
            conventions: { ...DEFAULT_CONVENTIONS, numbering, fill },
          })),
        ),
      ),
    ),
  );

export const LISTING_CASES = [
  ...casesOf(PUZZLES, GOALS, NUMBERINGS, FILLS),
  ...casesOf(EDGE_PUZZLES, ['all'], ['0'], ['rows']),
];

/** For `%s` in a test's title, which is shown whole where `$name` is cut short. */
export const NAMED_CASES = LISTING_CASES.map((listing) => [listing.name, listing]);

export const linesFor = ({ search, conventions }, language) =>
  listingOf(createSearch(search), language, new Notation(search.n, conventions));

/** Code that prints the square just filled, and code that prints the solutions. */
const PROBES = {
  typescript: {
    place: (square) => ` console.log(JSON.stringify([${square}]));`,
    end: 'console.log(JSON.stringify(solutions));',
  },
  python: {
    place: (square) => `; print([${square}])`,
    end: 'import json; print(json.dumps(solutions))',
  },
};

/** The listing as a program that also prints each placement and, last, its solutions. */
export function tracedProgram(listing, language) {
  const { place, end } = PROBES[language];
  const square = listing.conventions.fill === 'rows' ? 'row, col' : 'col, row';
  const lines = linesFor(listing, language);
  return [
    ...lines.map(({ code, tag }) => (tag === 'place' ? code + place(square) : code)),
    end,
  ].join('\n');
}

/** Reads what a traced program printed, with rows and columns counted from 0. */
export function readTrace(printed, { conventions }) {
  const base = conventions.numbering === '0' ? 0 : 1;
  const fromZero = (numbers) => numbers.map((number) => number - base);
  const [summary, solutions] = printed.slice(-2);
  return {
    placements: printed.slice(0, -2).map((line) => fromZero(JSON.parse(line))),
    solutions: JSON.parse(solutions).map((queens) => fromZero(Object.values(queens))),
    summary,
  };
}

export function expectedTrace({ search }) {
  const { placements, solutions } = solveByDefinition(search);
  return { placements, solutions, summary: `${solutions.length} solutions` };
}
