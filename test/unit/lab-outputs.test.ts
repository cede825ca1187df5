import { describe, expect, test } from 'vitest';
import { UserError } from '../../src/core/user-error.ts';
import { gradeWork } from '../../src/features/grading/grade-work.ts';
import { check, events } from '../../src/index.ts';
import { STRATEGY_IDS } from './support.ts';

const sound = (r, c, row, col) => c === col || Math.abs(c - col) === row - r;

/** A student's solver, with whatever test for attacks and whatever columns it is given. */
function solve(n, { attacks = sound, width = n, depth = n } = {}) {
  const [boards, trace] = [[], []];
  (function extend(cols) {
    const row = cols.length;
    if (row === depth) return boards.push(cols);
    for (let col = 0; col < width; col++) {
      const safe = !cols.some((c, r) => attacks(r, c, row, col));
      trace.push(['check', row, col, safe ? 'safe' : 'attacked']);
      if (!safe) continue;
      trace.push(['place', row, col]);
      extend([...cols, col]);
      trace.push(['remove', row, col]);
    }
  })([]);
  return { boards, trace, moves: trace.filter(([verb]) => verb !== 'check') };
}

const grid = (cols, n = cols.length, [queen, empty] = 'Q.') =>
  [...Array(n).keys()]
    .map((row) => [...Array(n).keys()].map((col) => (cols[row] === col ? queen : empty)).join(' '))
    .join('\n');
const lines = (rows) => rows.map((row) => row.join(' ')).join('\n');
const counts = ({ verdict, valid, invalid, repeated, missing }) => [
  verdict,
  valid,
  invalid,
  repeated,
  missing,
];

const PRINTERS = {
  grids: (boards) => boards.map((cols) => grid(cols)).join('\n\n'),
  'grids with a prompt and a total': (boards) =>
    `Enter n: ${boards.map((cols, at) => `Solution ${at + 1}:\n${grid(cols, cols.length, '10')}\n`).join('\n')}Total: ${boards.length}\nTook 0.013 s`,
  'grids with no gap': (boards) => boards.map((cols) => grid(cols)).join('\r\n'),
  lists: (boards) =>
    `${boards.map((cols) => `[${cols.join(', ')}]`).join('\n')}\n${boards.length} solutions`,
  'lists from 1': (boards) => lines(boards.map((cols) => cols.map((col) => col + 1))),
  'labelled pairs under numbered titles': (boards) =>
    boards
      .map(
        (cols, at) =>
          `${at + 1} solution${cols.map((col, row) => `\n\t${row + 1} row <--- ${col + 1} column`).join('')}`,
      )
      .join('\n'),
  'one list of lists': (boards) => JSON.stringify(boards),
  strings: (boards) =>
    JSON.stringify(boards.map((cols) => grid(cols).replaceAll(' ', '').split('\n'))),
  pairs: (boards) => lines(boards.map((cols) => cols.map((col, row) => `(${row + 1},${col + 1})`))),
};

describe.each(Object.entries(PRINTERS))('%s', (_, print) => {
  const { boards } = solve(6);

  test('are right, partial or repeated', () => {
    expect(counts(check(print(solve(8).boards)))).toEqual(['right', 92, 0, 0, 0]);
    expect(counts(check(print(boards.slice(1))))).toEqual(['partial', 3, 0, 0, 1]);
    expect(counts(check(print(boards.slice(3)), { goal: 'first' }))).toEqual(['right', 1, 0, 0, 3]);
    expect(counts(check(print([...boards, boards[0]])))).toEqual(['wrong', 4, 0, 1, 0]);
  });

  test.each([
    [/down to the left/, (r, c, row, col) => c === col || col - c === row - r],
    [/down to the right/, (r, c, row, col) => c === col || c - col === row - r],
    [/last row only/, (r, c, row, col) => c === col || (r === row - 1 && sound(r, c, row, col))],
    [/first row/, (r, c, row, col) => r > 0 && sound(r, c, row, col)],
    [/column is never/, (r, c, row, col) => Math.abs(c - col) === row - r],
  ])('show the likely cause %s', (cause, attacks) => {
    const found = solve(6, { attacks }).boards;
    const marks = check(print(found));
    expect(counts(marks)).toEqual(['wrong', 4, found.length - 4, 0, 0]);
    expect(marks.message).toMatch(/; a likely cause is that /);
    expect(marks.message).toMatch(cause);
    expect(marks.first_wrong).toMatch(/row \d, column \d/);
  });
});

test('one missed diagonal gives 83 boards where there are 4', () => {
  const { boards } = solve(6, { attacks: (r, c, row, col) => c === col || col - c === row - r });
  expect(check(PRINTERS.grids(boards))).toMatchObject({ valid: 4, invalid: 79 });
});

test('a loop that is one short shows in what is missing, or in what is not full', () => {
  const short = solve(8).boards.filter(([first]) => first < 7);
  expect(check(PRINTERS.lists(short))).toMatchObject({
    valid: 88,
    missing: 4,
    message: expect.stringContaining('one time too few'),
  });
  const early = solve(6, { depth: 5 }).boards;
  expect(check(early.map((cols) => grid(cols, 6)).join('\n\n')).message).toContain(
    'one row too early',
  );
});

test.each([
  '[[], [], [], []]',
  '[5, 3, 1, 4, 2, 1]\n'.repeat(4),
  '[-1, -1, -1, -1, -1, -1]\n'.repeat(4),
  `${grid([], 6)}\n\n`.repeat(4),
])('a list that is kept without a copy: %j', (text) => {
  expect(check(text)).toMatchObject({
    verdict: 'wrong',
    invalid: 4,
    message: expect.stringContaining('without a copy'),
  });
});

test('the missing solutions are found on the true tree', () => {
  const { boards } = solve(4);
  const { missing, bugEffects } = gradeWork(
    grid(boards[0]),
    { goal: 'all' },
    { withPlayback: true },
  );
  expect(missing).toEqual([[2, 0, 3, 1]]);
  const last = [...events({ n: 4 })].findLast(({ type }) => type === 'solution');
  expect(bugEffects).toMatchObject({
    isReferenceTree: true,
    missed: [{ depth: 4, step: last.step - 1 }],
  });
});

test.each([
  ['', 'failed', /empty/],
  ['Segmentation fault', 'failed', /shows a crash/],
  ['Hello', 'unsure', /no board/],
  ['92', 'unsure', /no board/],
  ['def solve(n):\n    print([1, 3, 0, 2])', 'unsure', /is a program/],
  ['#include <stdio.h>\nint q[] = {1, 3, 0, 2};', 'unsure', /is a program/],
  ['class Q {\n  static int[] q() { return new int[] {1, 3, 0, 2}; }\n}', 'unsure', /is a program/],
  ['x'.repeat(2 ** 26 + 1), 'unsure', /64 MiB/],
])('there is nothing to judge in text %#', (text, verdict, message) => {
  expect(check(text)).toMatchObject({ verdict, message: expect.stringMatching(message) });
});

test('the size that is given is the one that counts', () => {
  expect(counts(check(PRINTERS.grids(solve(4).boards), { n: 6 }))).toEqual(['wrong', 0, 2, 0, 4]);
  expect(check('No solution exists', { n: 3 }).verdict).toBe('right');
  expect(() => check('', { n: 33 })).toThrow(UserError);
  expect(() => check(7)).toThrow(UserError);
});

describe('a printed trace', () => {
  const { trace, moves, boards } = solve(6);

  test.each([
    ['moves alone', lines(moves)],
    ['checks', lines(trace)],
    [
      'other marks',
      moves
        .map(([verb, row, col]) => `  ${verb.toUpperCase()} (${row + 1}, ${col + 1})`)
        .join('\r\n'),
    ],
    ['columns first', lines(moves.map(([verb, row, col]) => [verb, col, row]))],
    ['a prompt and boards', `Enter n: ${lines(moves)}\n${PRINTERS.grids(boards)}\nTotal: 4`],
  ])('is right with %s', (_, text) => {
    for (const marks of [check(`size 6\n${text}`), check(text, { n: 6 })])
      expect(marks).toMatchObject({ n: 6, verdict: 'right', valid: 4, repeated: 0 });
  });

  test.each(STRATEGY_IDS)('of %s, as JSON Lines, is right', (strategy) => {
    const text = [...events({ n: 6, strategy })].map((event) => JSON.stringify(event)).join('\n');
    expect(check(text)).toMatchObject({ n: 6, verdict: 'right', valid: 4 });
  });

  test.each(['trace', 'moves'])('names the first wrong decision in its %s', (part) => {
    const missed = solve(6, { attacks: (r, c, row, col) => c === col || col - c === row - r });
    expect(check(lines(missed[part])).first_wrong).toBe(
      'Your program placed a queen at row 2, column 1, which the queen at row 1, column 2 attacks.',
    );
    expect(check(lines(solve(6, { width: 5 })[part]), { n: 6 })).toMatchObject({
      first_wrong: 'Your program never tried row 2, column 5, which is safe.',
      message: expect.stringContaining('last column'),
    });
  });

  test('that stops at its first solution has nothing wrong in it', () => {
    const first = moves.slice(0, moves.findIndex(([, row]) => row === 5) + 1);
    expect(check(`size 6\n${lines(first)}`).verdict).toBe('partial');
    expect(check(lines(first), { n: 6, goal: 'first' }).verdict).toBe('right');
  });
});

test.each([
  'Enter n: 8\nplace 0 0\nplace 1 2\nSegmentation fault',
  'place 0 0\nException in thread "main"',
])('a trace that breaks off is not right for a smaller board: %#', (text) => {
  expect(check(text)).toMatchObject({ verdict: 'failed', n: null });
});

test('an empty output does not show that there is no solution', () => {
  expect(check('', { n: 3 }).verdict).toBe('failed');
});

test('a printed board does not hide its transpose in a trace', () => {
  const text = `${lines(solve(6).moves)}\n[1, 3, 5, 0, 2, 4]`;
  expect(counts(check(text))).toEqual(['right', 4, 0, 0, 0]);
});

test('a line of prose is not taken for a program', () => {
  const text = `Solving with recursive function solve(row)\n${PRINTERS.grids(solve(6).boards)}`;
  expect(check(text).verdict).toBe('right');
});

test('a larger size that goes wrong is the one judged', () => {
  const wrong = solve(7, { attacks: (r, c, row, col) => c === col }).boards.slice(0, 9);
  const text = JSON.stringify([...solve(6).boards, ...wrong]).replaceAll('],', ']\n');
  expect(check(text)).toMatchObject({ verdict: 'wrong', n: 7 });
});

test('chess squares show their size', () => {
  expect(check('b6 d5 f4 a3 c2 e1\nc6 f5 b4 e3 a2 d1')).toMatchObject({ n: 6, valid: 2 });
});

test.each([
  ['Total: 3', true],
  ['Found 1 solutions', true],
  ['Total: 2', false],
  ['Total: -2', true],
  ['Total:-2', false],
  ['Total - 2', false],
  ['2 solutions for n = 4', false],
  ['Total time: 0.5', false],
])('a wrong total is pointed out: %s', (last, isWrong) => {
  expect(check(`1 3 0 2\n2 0 3 1\n${last}`).message.includes('gives a total')).toBe(isWrong);
});

test('an impossible move is named as the student counts', () => {
  const { message, first_wrong } = check('place 1 1\nplace 2 3\nplace 2 4\nremove 2 4\n', { n: 4 });
  expect(message).toContain('row 2, column 4');
  expect(first_wrong).toContain('row 1, column 3');
});

test('a size that is given is in the marks of a file that cannot be judged', () => {
  expect(check('def solve(row):\n    pass', { n: 8 })).toMatchObject({ verdict: 'unsure', n: 8 });
});

describe('a trace is never right for a smaller board', () => {
  const short = lines(solve(7).moves);

  test('if nothing states its size, it is unsure, and is told what to print', () => {
    for (const ending of ['', '\nNo solution', '\nTotal: 0'])
      expect(check(short + ending)).toMatchObject({
        verdict: 'unsure',
        n: null,
        valid: 0,
        message: expect.stringContaining('“size N”'),
      });
  });

  test('with its size stated, its loop is one short', () => {
    for (const marks of [check(`size 8\n${short}`), check(short, { n: 8 })])
      expect(marks).toMatchObject({ verdict: 'wrong', n: 8, valid: 0, missing: 92 });
  });

  test('a size that it states does not overrule the required one', () => {
    expect(check(`size 7\n${short}`, { n: 8 })).toMatchObject({ verdict: 'wrong', n: 8, valid: 0 });
    expect(check(`size 7\n${short}\nsize 4\nplace 0 0`).verdict).toBe('unsure');
  });

  test('a trace that breaks off is unsure', () => {
    expect(check('size 8\nplace 0 0\nplace 1 2').verdict).toBe('unsure');
  });
});

describe('everything that an output shows must agree', () => {
  const all = (n) => lines(solve(n).boards);

  test.each([
    ['Total solutions: 91', 'wrong'],
    ['There are 0 solutions for n = 8.', 'wrong'],
    ['No solution', 'unsure'],
    ['No of solutions: 92', 'right'],
    ['No duplicate solutions found\nTotal queens: 8\nAborted branches: 13664', 'right'],
    ['Total solutions: 91, steps: 15720', 'unsure'],
    ['Found 92 solutions after 2057 calls', 'right'],
    ['Total solutions: NaN', 'unsure'],
    ['Count: 8', 'unsure'],
    [`Total solutions: 91${'\nSteps: 1'.repeat(7)}`, 'wrong'],
    ['n = 9\nNo solution', 'wrong'],
    ['zsh: segmentation fault  ./a.out', 'wrong'],
    ['Process returned -1073741819 (0xC0000005)', 'wrong'],
    ['Process returned 0 (0x0)   execution time : 0.031 s', 'right'],
    ['panic: runtime error: index out of range', 'wrong'],
    ['Found 91 solutions in 12 ms\nDone.', 'wrong'],
    ['Segmentation fault (core dumped)', 'wrong'],
    [
      'Exception in thread "main" java.lang.NullPointerException\n\tat Main.main(Main.java:9)',
      'wrong',
    ],
    ['91', 'unsure'],
    ['Anzahl: 91', 'unsure'],
    ['0 4 7 5 2 6 1 x', 'unsure'],
    ['Total: 92\n12 unique solutions', 'right'],
    ['92\nSteps: 15720\nTime: 3 ms', 'right'],
    ['No more solutions.\nProcess finished with exit code 0', 'right'],
    ['n = 3\nNo solution', 'right'],
  ])('all boards and then %j are %s', (ending, verdict) => {
    expect(check(`${all(8)}\n${ending}`)).toMatchObject({ verdict, n: 8, valid: 92 });
  });

  test.each([
    ['Segmentation fault', 3, 'failed'],
    ['Hello', 3, 'unsure'],
    ['Total: 0', 3, 'right'],
    ['No solution', 8, 'wrong'],
    ['Total: 91', 8, 'wrong'],
    ['Total: 92', 8, 'unsure'],
  ])('%j alone, for n = %i, is %s', (text, n, verdict) => {
    expect(check(text, { n })).toMatchObject({ verdict, n });
  });

  test.each([1, 2])('%i invalid boards of a last size are not dropped', (count) => {
    const text = [4, 5, 6, 7].map(all).join('\n') + '\n0 1 2 3 4 5 6 7'.repeat(count);
    expect(check(text)).toMatchObject({ verdict: 'wrong', invalid: count });
    expect(check(text, { n: 7 }).verdict).toBe('wrong');
  });

  test('pictures of the search do not hide a solution that is given three times', () => {
    const [solution] = solve(4).boards;
    const pictures = [1, 2, 3].map((length) => grid(solution.slice(0, length), 4));
    const output = (times) => [...pictures, ...Array(times).fill(grid(solution))].join('\n\n');
    expect(check(output(2), { goal: 'first' }).verdict).toBe('right');
    expect(check(output(3), { goal: 'first' })).toMatchObject({ verdict: 'wrong', repeated: 1 });
  });

  test.each([
    ['a wrong total before the boards', `Total solutions: 0\n${all(6)}`, 'unsure'],
    ['a wrong total for a middle size', `${all(5)}\nn = 5: 9 solutions\n${all(6)}`, 'unsure'],
    [
      'right totals for each size',
      `n = 5\n${all(5)}\nTotal: 10\nn = 6\n${all(6)}\nTotal: 4`,
      'right',
    ],
    ['a heading of another size', `size 8\n${all(7)}`, 'unsure'],
    ['a trace of another size', `size 8\n${lines(solve(7).moves)}\n${all(7)}`, 'wrong'],
    ['a trace that does not reach them', `size 6\nplace 0 0\nplace 1 1\n${all(6)}`, 'unsure'],
    ['the whole list a second time', `${all(6)}\nAll solutions:\n${all(6)}`, 'unsure'],
    ['each of them twice', all(6).replace(/.+/g, '$&\n$&'), 'wrong'],
  ])('right boards with %s are %s', (_, text, verdict) => {
    expect(check(text).verdict).toBe(verdict);
  });

  test('a board to start from is no answer', () => {
    const text = `Initial board:\n${grid([0, 0, 2, 1])}\nSolution:\n${grid([1, 3, 0, 2])}`;
    expect(check(text, { goal: 'first' })).toMatchObject({ verdict: 'unsure', invalid: 0 });
  });

  test('lists that are one column too wide are wrong, and do not tell the size', () => {
    const text = lines(solve(6, { width: 7 }).boards);
    expect(check(text)).toMatchObject({ verdict: 'wrong', n: null, missing: null });
    expect(check(text).message).not.toContain('cause');
    expect(check(text, { n: 6 }).message).toMatch(/off the 6 × 6 board.*one time too many/);
    expect(check(text, { n: 7 }).message).toContain('one row too early');
  });
});

describe('a long output', () => {
  const { boards, moves } = solve(9);
  const TIMES = 200;
  const many = Array(TIMES).fill(boards).flat();

  test.each(Object.entries(PRINTERS))('as %s is counted as a short one is', (_, print) => {
    const text = print([...many, [0, 1, 2, 3, 4, 5, 6, 7, 8]]);
    expect(many.length).toBeGreaterThan(60_000);
    expect(counts(check(text))).toEqual(['wrong', 352, 1, 352 * (TIMES - 1), 0]);
  });

  test('may start with a long log, and still names the line of a bad board', () => {
    const log = 'thinking about row 3\n'.repeat(60_000);
    expect(check(log + lines(boards)).verdict).toBe('right');
    expect(check(`${log}${lines(moves)}\n0 1 2 3 4 5 6 7 8`).first_wrong).toContain(
      `line ${(60_001 + moves.length).toLocaleString('en')}`,
    );
  });

  test.each(['1 ', '.', '1\n', '[', '[1, ', '"', ' ', '(0, 1) '])('of %j is unsure', (part) => {
    for (const length of [2 ** 16, 2 ** 21])
      expect(check(`x\n${part.repeat(length / part.length)}`).verdict).toBe('unsure');
  });

  test('of blank lines hides nothing', () => {
    expect(check(`1 3 0 2${'\n'.repeat(2 ** 21)}2 0 3 1`).verdict).toBe('right');
  });
});
