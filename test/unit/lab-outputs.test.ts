import { zipSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { check, events, Refusal } from '../../src/index.ts';
import { loadDraft, packDraft, saveDraft, unpackDraft } from '../../src/lab/drafts.ts';
import { submissionsIn } from '../../src/lab/files.ts';
import { safeCsv } from '../../src/io/csv.ts';
import { failedMarks } from '../../src/lab/marks.ts';
import { reportOn } from '../../src/lab/report.ts';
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
    message: expect.stringContaining('one short'),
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
  const { missing, cost } = reportOn(grid(boards[0]), { goal: 'all' });
  expect(missing).toEqual([[2, 0, 3, 1]]);
  const last = [...events({ n: 4 })].findLast(({ type }) => type === 'solution');
  expect(cost).toMatchObject({ isTrueTree: true, missed: [{ depth: 4, step: last.step - 1 }] });
});

test.each([
  ['', /empty/],
  ['Segmentation fault', /no board/],
  ['def solve(n):\n    print([1, 3, 0, 2])', /is a program/],
  ['#include <stdio.h>\nint q[] = {1, 3, 0, 2};', /is a program/],
  ['x'.repeat(2 ** 26 + 1), /64 MiB/],
])('there is nothing to judge in text %#', (text, message) => {
  expect(check(text)).toMatchObject({ verdict: 'failed', message: expect.stringMatching(message) });
});

test('the size that is given is the one that counts', () => {
  expect(counts(check(PRINTERS.grids(solve(4).boards), { n: 6 }))).toEqual(['wrong', 0, 2, 0, 4]);
  expect(check('No solution exists', { n: 3 }).verdict).toBe('right');
  expect(() => check('', { n: 33 })).toThrow(Refusal);
  expect(() => check(7)).toThrow(Refusal);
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
    expect(check(text)).toMatchObject({ n: 6, verdict: 'right', valid: 4, repeated: 0 });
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
    expect(check(lines(first)).verdict).toBe('partial');
    expect(check(lines(first), { goal: 'first' }).verdict).toBe('right');
  });
});

test('a name that starts like a formula stays text in a spreadsheet', () => {
  const rows = ['=1+1.py', '@a', ' -2', 'a,"b"'].map((file) => ({ file, ...failedMarks('No.') }));
  expect(safeCsv(rows).split('\n')).toEqual([
    'file,n,verdict,valid,invalid,repeated,missing,first_wrong,message',
    ...["'=1+1.py", "'@a", "' -2", '"a,""b"""'].map((file) => `${file},,failed,0,0,0,,,No.`),
    '',
  ]);
});

describe('opened files', () => {
  const zipOf = (files) => new File([zipSync(files)], 'class.zip');

  test('a zip file gives its files, without clutter, in any encoding with a mark', async () => {
    const wide = Buffer.from('\ufeff1 3 0 2', 'utf16le');
    const zip = zipOf({
      'a/q.py': strToU8('pass'),
      '__MACOSX/a/._q.py': wide,
      '.DS_Store': wide,
      'b.txt': wide,
    });
    const files = await submissionsIn([zip]);
    expect(await Promise.all(files.map(async (file) => [file.name, await file.text()]))).toEqual([
      ['a/q.py', 'pass'],
      ['b.txt', '1 3 0 2'],
    ]);
  });

  test('a damaged zip file fails by itself, and too many files are refused', async () => {
    const [damaged, sound] = await submissionsIn([new File(['no'], 'a.zip'), new File(['1'], 'b')]);
    await expect(damaged.text()).rejects.toThrow('damaged');
    expect(await sound.text()).toBe('1');
    const many = Object.fromEntries(
      [...Array(501).keys()].map((at) => [`${at}.txt`, strToU8('1')]),
    );
    await expect(submissionsIn([zipOf(many)])).rejects.toThrow('Up to 500');
  });
});

describe('version 1 of drafts', () => {
  const draft = { text: 'print("♛")\n', kind: 'python' };

  test('opens from storage', () => {
    const stored = new Map([
      ['queenscope.lab.own', '{"version":1,"kind":"python","text":"print(\\"♛\\")\\n"}'],
    ]);
    const store = () => ({
      getItem: (key) => stored.get(key),
      setItem: (...item) => stored.set(...item),
    });
    expect(loadDraft(store, 'own')).toEqual(draft);
    expect(saveDraft(store, 'other', draft)).toBe(true);
    expect(stored.get('queenscope.lab.other')).toBe(stored.get('queenscope.lab.own'));
  });

  test('opens from a link, unless that is cut short or unpacks past the limit', () => {
    expect(
      unpackDraft('q1YqSy0qzszPU7Iy1FHKzsxLUbJSKqgsycjPU9JRKkmtKAHxizLzSjRilB7NnB2jpBmTp1QLAA'),
    ).toEqual(draft);
    expect(unpackDraft(packDraft(draft))).toEqual(draft);
    expect(() => unpackDraft(packDraft(draft).slice(0, -9))).toThrow('damaged');
    expect(() => unpackDraft(packDraft({ text: 'x'.repeat(70_000) }))).toThrow('64 KiB');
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
  ['2 solutions for n = 4', false],
  ['Total time: 0.5', false],
])('a wrong total is pointed out: %s', (last, isWrong) => {
  expect(check(`1 3 0 2\n2 0 3 1\n${last}`).message.includes('gives a total')).toBe(isWrong);
});

test('an impossible move is named as the student counts', () => {
  const { message, first_wrong } = check('place 1 1\nplace 2 3\nplace 2 4\n', { n: 4 });
  expect(message).toContain('row 2, column 4');
  expect(first_wrong).toContain('row 1, column 3');
});

test('a size that is given is in the marks of a file that fails', () => {
  expect(check('def solve(row):\n    pass', { n: 8 })).toMatchObject({ verdict: 'failed', n: 8 });
});

test('a trace that alone shows its size says that its loop may be short', () => {
  const lines = [...events({ n: 4 })]
    .flatMap(({ type, row, col }) =>
      /place|backtrack/.test(type) ? `${type === 'place' ? type : 'remove'} ${row} ${col}` : [],
    )
    .join('\n');
  expect(check(lines).message).toContain('if n should be 5');
  expect(check(lines, { n: 4 }).message).not.toContain('should be');
});
