import { describe, expect, test } from 'vitest';
import { choicesFor } from './listing-cases.ts';
import { findFunctions } from '../../src/core/listings/functions.ts';
import { LANGUAGES } from '../../src/core/listings/listing.ts';
import { createSearch } from './support.ts';
import { ATTACK_TESTS } from '../../src/problems/queens/listings/listing.ts';
import { formatQueensCall } from '../../src/problems/queens/listings/write-listing.ts';
import { DEFAULT_CONVENTIONS, Notation } from '../../src/problems/queens/notation.ts';
import { casesIn, linesFor } from './listing-cases.ts';
import { STRATEGY_IDS } from './support.ts';

const listing = (options, language, attackTest = 'rays', conventions = DEFAULT_CONVENTIONS) =>
  linesFor({ search: createSearch(options), attackTest, conventions }, language);
const textOf = (lines) => lines.map(({ code }) => code).join('\n');
const stopsOf = (lines) => lines.map(({ code, stopsAt }) => [code.trim(), stopsAt]);

test('a breakpoint inside isSafe stops at each check', () => {
  expect(stopsOf(listing({ n: 4 }, 'pseudocode'))).toEqual(
    expect.arrayContaining([
      ['for col from 0 to n − 1', 'check'],
      ['remove the queen from (row, col)', 'backtrack'],
      ['function isSafe(row, col)', 'check'],
      ['walk from the square to the edge', 'check'],
      ['', undefined],
      ['solve(0)', undefined],
    ]),
  );
});

test('with goal first, the main function returns true or false', () => {
  expect(stopsOf(findFunctions(listing({ goal: 'first' }, 'java', 'sets'))[0].lines)).toEqual([
    ['static boolean solve(int row) {', 'solution'],
    ['if (row == n) return true;', 'solution'],
    ['for (int col = 0; col < n; col++) {', 'check'],
    ['if (!isSafe(row, col)) continue;', 'check'],
    ['placeQueen(row, col);', 'place'],
    ['if (solve(row + 1)) return true;', 'recurse'],
    ['removeQueen(row, col);', 'backtrack'],
    ['}', undefined],
    ['return false;', undefined],
    ['}', undefined],
  ]);
});

test('a line that returns without making a step holds no breakpoint', () => {
  expect(stopsOf(listing({ strategy: 'brute' }, 'python')).slice(2, 6)).toEqual([
    ['if is_valid(queens):', 'test'],
    ['solutions.append(dict(queens))', 'solution'],
    ['return', undefined],
    ['for col in range(n):', 'place'],
  ]);
});

/** The step that each strategy's helpers work for. */
const HELPERS_TAG = {
  backtrack: 'check',
  filter: 'check',
  brute: 'test',
  forward: 'prune',
  fewest: 'prune',
  backjump: 'check',
  arc: 'prune',
  least: 'prune',
};

/** The strategies whose calls return something even when they look for every solution. */
const ALWAYS_RETURN = ['filter', 'backjump'];

const HEAD = /^(function|def|void|bool|boolean) (?<name>\w+)\(.*[^;]$/;

/** The function that each line is in, going by indentation where the product goes by blank lines. */
function ownersOf(lines, language) {
  let owner;
  return lines.map(({ code }) => {
    const unindented = language === 'java' ? code.replace(/^( {2}(static )?|})/, '') : code;
    if (!/^[ }]/.test(unindented)) owner = HEAD.exec(unindented)?.groups.name;
    return owner;
  });
}

describe.each(STRATEGY_IDS)('%s', (strategy) => {
  describe.each(choicesFor(createSearch({ strategy })).languages)('in %s', (language) => {
    const listings = casesIn(language)
      .filter(({ search }) => search.strategy === strategy)
      .map((each) => ({ goal: each.search.goal, lines: linesFor(each, language) }));

    test('has each tag once', () => {
      for (const { goal, lines } of listings) {
        const tags = ['start', 'place', 'recurse', 'backtrack', 'solution', HELPERS_TAG[strategy]];
        if (goal === 'first' || ALWAYS_RETURN.includes(strategy)) tags.push('return');
        if (strategy === 'backjump') tags.push('jump');
        if (strategy === 'arc') tags.push('revise');
        expect(lines.flatMap(({ tag }) => tag ?? []).sort()).toEqual(tags.sort());
      }
    });

    test('says where a breakpoint on each line stops', () => {
      for (const { lines } of listings) {
        const expected = ownersOf(lines, language).map((owner, index) => {
          if (!owner) return undefined;
          if (owner === 'propagate') return 'revise';
          // `attacks` goes with the first helper that calls it.
          if (owner === 'attacks' && strategy === 'arc') return 'revise';
          if (strategy === 'least' && /^(score|attacks)$/.test(owner)) return 'place';
          if (/^place/.test(owner)) return 'place';
          if (/^remove/.test(owner)) return 'backtrack';
          if (owner !== 'solve') return HELPERS_TAG[strategy];
          const { tag } = lines
            .slice(index)
            .find(({ code, tag }) => tag || /^ *return/.test(code) || !code);
          return tag === 'return' ? undefined : tag;
        });
        expect(stopsOf(lines)).toEqual(lines.map(({ code }, at) => [code.trim(), expected[at]]));
      }
    });

    test('has a main function that fits its panel', () => {
      for (const { lines } of listings) {
        const owners = ownersOf(lines, language);
        const main = findFunctions(lines)[0].lines;
        expect(main.map((line) => lines.indexOf(line))).toEqual(
          [...owners.keys()].filter((index) => owners[index] === 'solve'),
        );
        expect(main.filter(({ code }) => code.length > 66)).toEqual([]);
      }
    });

    test('shows none of the marks that its source is written with', () => {
      for (const { lines } of listings)
        expect(textOf(lines)).not.toMatch(/@|^ *\?|undefined\b(?!\))/m);
    });
  });
});

describe('choicesFor', () => {
  test('offers every language and attack test for backtracking', () => {
    expect(choicesFor(createSearch())).toEqual({ languages: LANGUAGES, attackTests: ATTACK_TESTS });
  });

  test.each(STRATEGY_IDS.slice(1))(
    'offers three languages and no attack test for %s',
    (strategy) => {
      expect(choicesFor(createSearch({ strategy }))).toEqual({
        languages: ['pseudocode', 'python', 'typescript'],
        attackTests: [],
      });
    },
  );
});

test.each(LANGUAGES)('each attack test is the one that it is named for in %s', (language) => {
  const uses = (attackTest) => {
    const text = textOf(listing({}, language, attackTest));
    return [/direction|\bdr\b/, /abs\(/, /antidiagonals/].map((sign) => sign.test(text));
  };
  expect(['rays', 'abs', 'sets'].map(uses)).toEqual([
    [true, false, false],
    [false, true, false],
    [false, false, true],
  ]);
});

test('a style that a strategy lacks falls back', () => {
  const chess = { ...DEFAULT_CONVENTIONS, numbering: 'chess' };
  expect(listing({ strategy: 'filter' }, 'java', 'sets', chess)).toEqual(
    listing({ strategy: 'filter' }, 'pseudocode', 'rays', chess),
  );
});

test.each([
  ['backtrack', 2, {}, 'solve(2)'],
  ['backtrack', 2, { numbering: '1' }, 'solve(3)'],
  ['backtrack', 0, { numbering: 'chess', fill: 'columns' }, 'solve(1)'],
  ['backtrack', undefined, {}, 'solve(6)'],
  ['backtrack', undefined, { numbering: '1' }, 'solve(7)'],
  ['filter', 2, {}, 'solve(board, 2)'],
  ['fewest', 2, {}, 'solve(options)'],
])('formatQueensCall: %s in row %s with %j reads %s', (strategy, row, conventions, text) => {
  const notation = new Notation(6, { ...DEFAULT_CONVENTIONS, ...conventions });
  expect(formatQueensCall(createSearch({ n: 6, strategy }), row, notation)).toBe(text);
});
