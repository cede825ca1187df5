// Texts that are easy to misread. In each, "/" is a line break.
import { expect, test } from 'vitest';
import { readBoards } from '../../src/problems/queens/board-text/read-board.ts';

const SOLVED = '4: 0,1 1,3 2,0 3,2';
const TURNED = '4: 0,2 1,0 2,3 3,1';
const CHESS = 'a1 b5 c8 d6 e3 f7 g2 h4';
const PAIRS = '(0,1) (1,3) (2,0) (3,2)';

const read = (text, options = {}) =>
  readBoards(text.replaceAll('/', '\n'), { size: 8, ...options });
const summary = ({ n, given }) => `${n}: ${given.join(' ')}`;

/** A line for each queen of the solved board. */
const lines = (line) => [1, 3, 0, 2].map((col, row) => line(row, col)).join('/');

test.each([
  ['#.##/###./.###/##.#', '4: ', 12],
  ['*.**/***./.***/**.*', '4: ', 12],
  ['#0##/###0/0###/##0#', '4: ', 12],
  ['#Q##/###Q/Q###/##Q#', SOLVED, 12],
  ['#x##/###x/x###/##x#', SOLVED, 12],
  ['#Q*#/###Q/Q###/##Q#', SOLVED, 12],
  ['#Q../..*Q/Q.../..Q#', SOLVED, 3],
  ['####/####/####/####', '4: ', 16],
  ['0.../.1../..../....', '4: 1,1', 0],
  ['-1--/---1/1---/--1-', SOLVED, 0],
  ['b1 d2 a3 c4/g5', '8: 3,6 4,2 5,0 6,3 7,1', 0],
  ['a1 b3 c5 d2 e4/f8', '8: 0,5 3,2 4,4 5,1 6,3 7,0', 0],
  ['a2 b4 c1 d3//e6 f8', '8: 0,5 2,4 4,1 5,3 6,0 7,2', 0],
  ['a1/None', '8: 7,0', 0],
  ['1/3/0/2/None', SOLVED, 0],
  ['0,1 1,3', '4: 0,0 1,1 2,1 3,3', 0],
])('%s means what it meant in version 1', (text, queens, blocks) => {
  expect(read(text).map((board) => [summary(board), board.blocked.length])).toEqual([
    [queens, blocks],
  ]);
});

test('without blocks, "#" on every other square is empty', () => {
  expect(read('#Q##/###Q/Q###/##Q#', { blocks: false })).toMatchObject([{ blocked: [] }]);
});

test.each([
  ['[-1, -1, -1, -1, -1, -1, -1, -1]', ['8: ']],
  [
    '--- Board #1 ---/[1, 0, null, null]/--- Board #2 ---/[3, 0, null, null]/--- Board #3 ---/[3, 2, null, null]',
    ['4: 0,1 1,0', '4: 0,3 1,0', '4: 0,3 1,2'],
  ],
  ['[[-1,-1,-1,-1],[-1,-1,-1,-1]]', ['4: ', '4: ']],
  ['[0,-1,-1,-1]/[1,-1,-1,-1]/[2,-1,-1,-1]/[3,-1,-1,-1]', ['4: 0,0', '4: 0,1', '4: 0,2', '4: 0,3']],
  [
    'a2 b4 c1 d3/a3 b1 c4 d2/a1 b3 c5 d2 e4',
    ['8: 4,1 5,3 6,0 7,2', '8: 4,2 5,0 6,3 7,1', '8: 3,2 4,4 5,1 6,3 7,0'],
  ],
])('%s gives each of its boards', (text, boards) => {
  expect(read(text).map(summary)).toEqual(boards);
});

test.each([
  [lines((row, col) => `row ${row} col ${col} queen ${row + 1}`), SOLVED],
  [lines((row, col) => `(${row}, ${col}) is queen ${row + 1}`), SOLVED],
  [lines((row, col) => `Queen at row ${row}, column ${col} (step ${row * 4 + 5})`), SOLVED],
  [`(row, col): ${PAIRS}`, SOLVED],
  ['Queen 1 -> column 2 Queen 2 -> column 4 Queen 3 -> column 1 Queen 4 -> column 3', SOLVED],
  ['{0: 1, 1: 3, 2: 0, 3: 2, 4: None}', '5: 0,1 1,3 2,0 3,2'],
  ['Row 0: 1/Row 1: 3/Row 2: None/Row 3: 2', '4: 0,1 1,3 3,2'],
  ['1/3/None/0', '4: 0,1 1,3 3,0'],
  ['2 4 1 3 - valid', SOLVED],
  ['- Q - -/- - - Q/- - - -/- - - -', '4: 0,1 1,3'],
  ['a2/b4/c1/d3/None', '8: 4,1 5,3 6,0 7,2'],
  ['0 -1 -1 -1 4 -1 -1 3 -1 -1 8 -1', '12: 0,0 4,4 7,3 10,8'],
  ['[0, None, None, 1]', '4: 0,0 3,1'],
  ['N = 8/a2 b4/c1 d3', '8: 4,1 5,3 6,0 7,2'],
  ['👑', '1: 0,0'],
])('%s has one reading', (text, queens) => {
  expect(read(text).map((board) => [summary(board), board.note])).toEqual([[queens, undefined]]);
});

test.each([
  [`(col, row): ${PAIRS}`, TURNED, 'as (column, row), not'],
  [
    `column, row/${lines((row, col) => `Queen ${row + 1}: (${col},${row})`)}`,
    SOLVED,
    'as (column, row), not',
  ],
  [lines((row, col) => `col[${row}] = ${col}`), SOLVED, 'as (row, column), not'],
  [lines((row, col) => `row[${col}] = ${row}`), SOLVED, 'as (column, row), not'],
  [lines((row, col) => `y=${row} x=${col}`), SOLVED, 'y as the row and x as the column'],
  [`x,y/${lines((row, col) => `${row},${col}`)}`, SOLVED, 'x as the row and y as the column'],
  [`(x, y): ${PAIRS}`, SOLVED, 'x as the row and y as the column'],
  [lines((row, col) => `Queen ${row + 1}: ${row}, ${col}`), SOLVED, 'the last two were read'],
  ['0,1 1,3 2,0 3,2', SOLVED, 'as pairs, not as a list'],
  ['0,1 1,3', '4: 0,0 1,1 2,1 3,3', 'as a list of columns, not as pairs'],
  ['1/3/0/2/None', SOLVED, 'ignored, and not read as an empty row'],
  ['a2 b4 c1 d3/a3 b1 c4 d2', '8: 4,1 4,2 5,0 5,3 6,0 6,3 7,1 7,2', 'as one board, not as several'],
  ['0 1 0 0/0 0 0 2/3 0 0 0/0 0 0 0', '4: 0,1 1,3 2,0', 'numbered queens'],
  ['BQ../.B.Q/Q.B./..QB', SOLVED, '“B” were read as empty'],
  ['1011/1110/0111/1101', SOLVED, '“0” were read as queens'],
  ['#Q##/###Q/Q###/##Q#', SOLVED, '“#” were read as blocked'],
  ['0 1 0 0 32767/0 0 0 1 32767/1 0 0 0 32767/0 0 1 0 32767', SOLVED, '“32767” beside each row'],
  ['. Q . . -/. . . Q -/Q . . . -/. . Q . -', SOLVED, '“-” beside each row'],
])('%s says which reading was taken', (text, queens, note) => {
  expect(read(text).map((board) => [summary(board), board.note])).toEqual([
    [queens, expect.stringContaining(note)],
  ]);
});

test.each([
  [`${PAIRS}/(0,2) (1,0) (2,3) (3,5)`, 'Line 2 starts a board'],
  ['(0,1)/(1,3)/(2,0)/(3,2)/(0,0)', 'Line 5 starts a board'],
  ['[1,3,0,2]/[2,0,3,1,9]', 'line 2 contains “9”'],
  ['1 3 0 2/2 0 3 x', 'Line 2, “2 0 3 x”'],
  ['First:/1 3 0 2/Second:/2 0 3 x', 'Line 4, “2 0 3 x”'],
  [`${CHESS}/a1 b6 c8 d3 e7 f4 g2 i5`, '“i5” on line 2'],
  [`${CHESS}/a1 b6 c8 d3 e7 f4 g2 5h`, 'Line 2, “a1 b6'],
])('the faulty board in %s is named', (text, fault) => {
  expect(read(text)).toMatchObject([
    { line: text.startsWith('First') ? 2 : 1, note: expect.stringContaining(fault) },
  ]);
});

test.each([
  [
    'Placing queen at (0, 0)/Placing queen at (1, 2)/Removing queen at (1, 2)/Done',
    /^Line 3, .* log of moves/,
  ],
  ['Place row 0, col 0/Remove row 0, col 0/Place row 0, col 1', /^Line 2, .* log of moves/],
  ['place 0 0/place 1 2/remove 1 2/place 1 3', /^There is no board here/],
  ['Solution/2 0 3 x/Done', /^Line 2, “2 0 3 x”/],
  ['{0: 1, 1: 3, 2: 0, 3: 2, 4: ?}', /^Line 1, .* cannot be read/],
  ['- Q - -/- - - Q/- - - -', /3 rows of 4 squares/],
  ['- - - -/- Q - -/- - - -/- - - Q/- - - -', /from line 1 it has 5 rows of 4 squares/],
  ['- Q - -/- - - -/- - Q/Q - - -', /different lengths: row 3, on line 3/],
])('%s is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
