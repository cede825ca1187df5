import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyConventions } from '../../src/problems/queens/board-text/apply-conventions.ts';
import { decodeBoard, readBoards } from '../../src/problems/queens/board-text/read-board.ts';
import { presenterOf } from './support.ts';
import { DEFAULT_CONVENTIONS, FILLS, ORIGINS } from '../../src/problems/queens/notation.ts';
import { checkSquares } from '../../src/problems/queens/rules/puzzle.ts';
import { resultOrError, UserError } from '../../src/core/user-error.ts';
import { createSearch } from './support.ts';
import { puzzles, SEED } from './support.ts';

const FOLDER = 'test/fixtures/boards';
const squares = (columns) => columns.map((col, row) => [row, col]);

function readBoard(text, size) {
  const [board, ...others] = readBoards(text, { size });
  if (others.length) throw new UserError(`There are several boards: line ${others[0].line}.`);
  return board;
}

describe.each(readdirSync(FOLDER).filter((name) => name.includes('.')))('%s', (file) => {
  const text = readFileSync(`${FOLDER}/${file}`, 'utf8');
  test.each([
    ['as saved', text],
    ['with Windows line ends and a byte order mark', `\ufeff${text.replace(/\r?\n/g, '\r\n')}`],
    ['with old Mac line ends', text.replace(/\r?\n/g, '\r')],
    ['with blank lines and indents', `\n\n\t${text.replace(/\n/g, ' \n\n  ')}`],
    ['with no-break spaces', text.replace(/ /g, '\u00a0')],
    ['in capitals', text.toUpperCase()],
    ['under a title', `Solution 3 of 10\n${text}`],
    ['in a code fence', `\`\`\`text\n${text}\`\`\`\n`],
  ])('%s', (_, typed) => {
    expect(readBoard(typed, 5)).toMatchObject({
      n: 5,
      given: squares([2, 0, 3, 1, 4]),
      blocked: [],
    });
  });
});

test('a partial board keeps its blocked squares', () => {
  expect(readBoard('#...\n..q.\n....\n...*', 8)).toMatchObject({
    n: 4,
    given: [[1, 2]],
    blocked: [
      [0, 0],
      [3, 3],
    ],
  });
});

test.each([
  ['Qg1, Qc4', 8, '4,2 7,6'],
  ['♛a3\n♛f1', 8, '5,0 7,5'],
  ['4\nb5', 8, '3,1'],
  ['[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0', 4, '0,1 1,3 2,0 3,2'],
  ['0,1,0,0], [0,0,0,1], [1,0,0,0], [0,0,1,0]]', 4, '0,1 1,3 2,0 3,2'],
  ['Sizes 4 5 6 8\nb8', 8, '0,1'],
  ['Puzzle: queen at b4\nc7 g8', 8, '0,6 1,2'],
  ['Given: row 1, column 2\nC4', 8, '4,2'],
  ['Q100\n0000\n0000\n0000', 4, '0,0 0,1'],
  ['Queens (8x8)\n--x\nx--\n-x-', 3, '0,2 1,0 2,1'],
  ['Solution 1: 1,.,.\n.,.,1\n.,1,.', 3, '0,0 1,2 2,1'],
  ['Solving ....\n-----\n-----\n-----\n-----\n-----', 5, ''],
  ['Results 2020\n.Q..\n....\n....\n....', 4, '0,1'],
  ['-Q\n---------\nQ-', 2, '0,1 1,0'],
  ['Q3\n♕·\n·♕', 2, '0,0 1,1'],
  ['1x0\n100\nQ10', 3, '0,0 0,1 1,0 2,0 2,1'],
  ['1E+00,2\n2,4\n3,1\n4,3', 4, '0,1 1,3 2,0 3,2'],
  ['Given: row 1, column 2\n2,\n1', 2, '0,1 1,0'],
  ['A1\nQ', 1, '0,0'],
  ['Took 0.001 s\n0,0,3,0', 4, '0,0 1,0 2,3 3,0'],
  ['A1\n0, 1, 2, 3', 4, '0,0 1,1 2,2 3,3'],
  ['0,\n1,\n2', 3, '0,0 1,1 2,2'],
  ['--- Board 1 ---\n1 0', 2, '0,1 1,0'],
  ['Sizes 4 5 6 8\n5, 1, 0, 4, 2, 3', 6, '0,5 1,1 2,0 3,4 4,2 5,3'],
])('%j is one board, though a part of it looks like another form', (text, n, given) => {
  const board = readBoard(text, 8);
  expect([board.n, board.given.join(' '), board.blocked]).toEqual([n, given, []]);
});

test.each([
  ['', /empty/],
  ['1 2 3 2', /ambiguous: it contains neither 0 nor 4/],
  ['0 2 4 1', /ambiguous: it contains both 0 and 4/],
  ['0 2 9 1', /“9”, which is off a board of 4 rows/],
  ['.Q..\n...Q\nQ..\n..Q.', /different lengths: row 3, on line 3, has 3 squares/],
  ['.Q..\n...Q\nQ...', /not square/],
  ['.Q..\n..?Q\nQ...\n..Q.', /Line 2.*“\?” is not a queen/],
  ['NaN,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0', /Line 1, “NaN,1,0,0”, cannot be read/],
  ['a1 k2', /“k2” on line 1 is off the 8 × 8 board/],
  [`${'.'.repeat(33)}\n`.repeat(33), /largest board is 32 × 32/],
  ['.'.repeat(70_000), /limited to 64 KiB/],
  [
    '| |Q| | |\n| | | |Q|\n|Q| | |\n| | |Q| |',
    /different lengths: row 3, on line 3, has 3 squares/,
  ],
  ['o Q o o\no o o Q\nQ o o\no o Q o', /different lengths: row 3, on line 3, has 3 squares/],
  [
    '1 . Q . .\n2 . . . Q\n3 Q . .\n4 . . Q .',
    /different lengths: row 3, on line 3, has 3 squares/,
  ],
  ['1Q2/3Q/Q2/2Q1', /different lengths: row 3, on line 1, has 3 squares/],
  ['0 1 0 0\n0 0 0 2\n1 0 0 0\n0 0 1 0', /Line 2.*“2” is not a queen/],
  [' Q\n   Q\nQ\n  Q', /Mark the empty squares too/],
  ['(1,2) (2,4) (3,1) (4,40)', /need 40 rows, and the largest board is 32 × 32/],
  ['row,column\nNaN,2\n2,4\n3,1\n4,3', /Line 2, “NaN,2”, cannot be read/],
  ['row,column\n,2\n2,4\n3,1\n4,3', /Line 2, “,2”, cannot be read/],
  ['hello there', /Line 1.*cannot be read/],
])('bad text %# is refused with its cause', (text, message) => {
  expect(() => readBoard(text, 8)).toThrow(message);
});

test('a file in another encoding is refused with its cause', () => {
  expect(() => decodeBoard(Buffer.from('.Q..', 'utf16le'))).toThrow(/not UTF-8/);
  expect(() => decodeBoard(Buffer.from('·Q··', 'latin1'))).toThrow(/not UTF-8/);
});

test.each([
  ['UTF-8', Buffer.from('\ufeff·♛👑\r\n')],
  ['UTF-16LE', Buffer.from('\ufeff·♛👑\r\n', 'utf16le')],
  ['UTF-16BE', Buffer.from('\ufeff·♛👑\r\n', 'utf16le').swap16()],
])('a byte order mark names %s', (_, bytes) => {
  expect(decodeBoard(bytes)).toBe('·♛👑\r\n');
  expect(decodeBoard(new Uint8Array(bytes).buffer)).toBe('·♛👑\r\n');
});

test('any text gives a board or a message', () => {
  const pieces = fc.constantFrom(
    ...'Q.01#*x-_ \n\n,[]"|',
    'a1',
    '12',
    'Title:',
    '\r\n',
    '....\n',
    '---\n',
  );
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: pieces, maxLength: 40 }), fc.string({ unit: 'binary' })),
      (text) => {
        const board = resultOrError(() => readBoard(text, 8));
        if (board instanceof UserError) expect(board.message).toMatch(/^[^\n]+\.$/);
        else checkSquares(board);
      },
    ),
    { seed: SEED, numRuns: 5000 },
  );
});

test('a drawn puzzle reads back the same, in any conventions', () => {
  const conventions = fc.record({
    numbering: fc.constant('0'),
    origin: fc.constantFrom(...ORIGINS),
    fill: fc.constantFrom(...FILLS),
  });
  fc.assert(
    fc.property(puzzles(12), conventions, (puzzle, drawnAs) => {
      const { n, given, blocked } = createSearch(puzzle);
      const queens = Array.from(
        { length: n },
        (_, row) => given.find(([at]) => at === row)?.[1] ?? -1,
      );
      const [text] = presenterOf({ n, given, blocked }, drawnAs).solutionFormats.board.write([
        queens,
      ]);
      expect(applyConventions(readBoard(text, 8), drawnAs)).toEqual({ n, given, blocked });
    }),
    { seed: SEED, numRuns: 300 },
  );
});

test.each(['board', 'matrix', 'list', 'json'])(
  'a full board written as %s reads back the same',
  (format) => {
    const permutations = fc
      .integer({ min: 2, max: 32 })
      .chain((n) => fc.shuffledSubarray([...Array(n).keys()], { minLength: n }));
    fc.assert(
      fc.property(permutations, (queens) => {
        const puzzle = { n: queens.length, given: [], blocked: [] };
        const text = [...presenterOf(puzzle).solutionFormats[format].write([queens])].join('');
        expect(applyConventions(readBoard(text, 8), DEFAULT_CONVENTIONS)).toEqual({
          ...puzzle,
          given: squares(queens),
        });
      }),
      { seed: SEED },
    );
  },
);
