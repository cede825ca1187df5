import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyConventions } from '../../src/problems/queens/board-text/apply-conventions.ts';
import { MAX_BOARD_BYTES, readBoards } from '../../src/problems/queens/board-text/read-board.ts';
import { DEFAULT_CONVENTIONS } from '../../src/problems/queens/notation.ts';
import { resultOrError } from '../../src/core/user-error.ts';
import { partialPrinters, printers } from './board-printers.ts';
import { SEED } from './support.ts';

const FOLDER = 'test/fixtures/boards/printed';
const GRID = '.Q..\n...Q\nQ...\n..Q.';

const read = (text, options = {}) => readBoards(text, { size: 8, ...options });
const puzzlesIn = (text) => read(text).map(({ n, given, blocked }) => ({ n, given, blocked }));
const puzzleOf = (columns) => ({
  n: columns.length,
  given: columns.flatMap((col, row) => (col < 0 ? [] : [[row, col]])),
  blocked: [],
});

/** Each output follows a line "@@ name => columns / columns". */
function outputsIn(file) {
  const [, ...sections] = readFileSync(`${FOLDER}/${file}`, 'utf8').split(/^@@ /m);
  return sections.map((section) => {
    const [, name, answer, text] = /^(.*) => (.*)\n([^]*)/.exec(section);
    return [name, text, answer.split(' / ').map((list) => puzzleOf(list.split(' ').map(Number)))];
  });
}

describe.each(readdirSync(FOLDER))('%s', (file) => {
  test.each(outputsIn(file))('%s', (_, text, puzzles) => {
    expect(puzzlesIn(text)).toEqual(puzzles);
    expect(puzzlesIn(text.replaceAll('\n', '\r\n'))).toEqual(puzzles);
  });
});

/** From `least` to three full boards of one size. */
const fullBoards = (least) =>
  fc.integer({ min: 4, max: 14 }).chain((n) => {
    const board = fc.shuffledSubarray([...Array(n).keys()], { minLength: n });
    return fc.array(board, { minLength: least, maxLength: 3 });
  });

test('random boards printed in a random style read back the same', () => {
  fc.assert(
    fc.property(
      fc.tuple(fullBoards(1), printers).map(([all, print]) => ({ all, text: print(all) })),
      ({ all, text }) => {
        expect(puzzlesIn(text)).toEqual(all.map(puzzleOf));
        expect(read(text)[0].note ?? '').not.toContain('left out');
      },
    ),
    { seed: SEED, numRuns: 1000 },
  );
});

test('random boards with empty rows read back the same', () => {
  const cases = fc.tuple(fullBoards(1), fc.nat(), partialPrinters).map(([full, mask, print]) => {
    // One queen stays, since a strange symbol is only known to be empty beside it.
    const all = full.map((board) => board.map((col, row) => (row && (mask >> row) & 1 ? -1 : col)));
    return { all, text: print(all) };
  });
  fc.assert(
    fc.property(cases, ({ all, text }) => {
      expect(puzzlesIn(text)).toEqual(all.map(puzzleOf));
    }),
    { seed: SEED, numRuns: 300 },
  );
});

test('a mistyped board among sound ones is named, and they are kept', () => {
  const cases = fc
    .tuple(fullBoards(2), fc.nat(), fc.nat(), fc.constantFrom('?', '77'), printers)
    .map(([all, which, where, slip, print]) => {
      const spoiled = which % all.length;
      const mistype = (text) => {
        // The last value on a line is a square or a column, and never a label.
        const ends = [
          ...text.matchAll(/(True|False|\d[\d.]*|[^\s,|'[\]().])(?=[ \t,|'[\]).]*$)/gmu),
        ];
        const { 0: value, index } = ends[where % ends.length];
        return text.slice(0, index) + slip + text.slice(index + value.length);
      };
      const text = print(all, (board, at) => (at === spoiled ? mistype(board) : board));
      return { sound: all.filter((_, at) => at !== spoiled), text };
    });
  fc.assert(
    fc.property(cases, ({ sound, text }) => {
      // What is left of the mistyped one may be a smaller board.
      const n = sound[0].length;
      expect(puzzlesIn(text).filter((puzzle) => puzzle.n >= n)).toEqual(sound.map(puzzleOf));
      expect(read(text)[0].note).toContain('left out');
    }),
    { seed: SEED, numRuns: 300 },
  );
});

test('each board has its form and its first line', () => {
  const text = `Title\n${GRID}\n\n[\n  0, 2, 4,\n  1, 3\n]\n(0,2) (1,0) (2,3) (3,1)\n\na1 b3 c5 d2 e4`;
  expect(read(text).map(({ form, line, note }) => [form, line, note])).toEqual([
    ['grid', 2, undefined],
    ['list', 7, undefined],
    ['pairs', 11, undefined],
    ['chess', 13, undefined],
  ]);
});

test('a board that is printed twice in one form counts twice', () => {
  expect(read(`${GRID}\n\n${GRID}`).map(({ line }) => line)).toEqual([1, 6]);
});

test('stars that form a solution are blocks, unless the text has none', () => {
  const text = GRID.replaceAll('Q', '*');
  const { given } = puzzleOf([1, 3, 0, 2]);
  expect(read(text)).toMatchObject([{ given: [], blocked: given, blocksMayBeQueens: true }]);
  expect(read(text, { blocks: false })).toMatchObject([{ given, blocked: [], note: undefined }]);
});

test.each([
  ['*...\n..*.\n.*..\n...*', true],
  ['**..\n..*.\n.*..\n...*', true],
  ['#...\n..#.\n.#..\n...#', true],
  ['#...\n#...\n#...\n#...', undefined],
  ['#...\n....\n....\n...#', undefined],
])('the blocks of %j may be a faulty program’s queens: %s', (text, mayBe) => {
  expect(read(text)[0].blocksMayBeQueens).toBe(mayBe);
});

test.each([
  ['*Q**\n****\n****\n****', 1, 15],
  ['.Qx.\n....\n....\n....', 2, 0],
])('without blocks, the other marks of %j are empty', (text, queens, blocks) => {
  const [{ given, blocked }] = read(text);
  expect([given.length, blocked.length]).toEqual([queens, blocks]);
  expect(read(text, { blocks: false })).toMatchObject([{ given: [[0, 1]], blocked: [] }]);
});

test.each([
  ['xQ..\n..x.\n...x\n.x..', 5, 1],
  ['x Q 0 0\n0 x 0 1\n1 0 x 0\n0 x 1 0', 8, 1],
])('%j has a queen on every mark, unless it is a program’s output', (text, drawn, printed) => {
  const [board] = read(text);
  expect(board.given).toHaveLength(drawn);
  expect(board.note).toContain('were read as queens, not as empty');
  expect(read(text, { blocks: false })[0].given).toHaveLength(printed);
});

test.each([
  [GRID.replaceAll('.', '*'), '“*” were read as empty, not as blocked'],
  ['*Q**\n****\n****\n****', '“*” were read as blocked, not as empty'],
  ['.Qx.\n....\n....\n....', '“X” were read as queens, not as empty'],
  ['0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0', 'as a matrix, not as a list'],
  ['[1, 3, -1, -1]', 'counted from 0, not from 1'],
  ['[[NaN, 3, 0, 2], [2, 0, 3, 1]]', 'A part of the text was left out. Line 1, “[NaN'],
  ['(1,2) (2,4)', 'counted from 1 and put on a board of 8 × 8'],
  [`${GRID}\n[2, 0, 3, 1]`, 'the same board, with the row for each column'],
  [
    `${GRID}\n\n..Q.\nQ..\n...Q\n.Q..`,
    'A part of the text was left out. The rows have different lengths',
  ],
])('%j has a note on how it was read', (text, note) => {
  expect(read(text)).toMatchObject([{ note: expect.stringContaining(note) }]);
});

test('pairs name the same squares wherever the first row is drawn', () => {
  const [board] = read('(0,1) (1,3) (2,0) (3,2)');
  const drawn = (conventions) =>
    applyConventions(board, { ...DEFAULT_CONVENTIONS, ...conventions });
  expect(drawn({ origin: 'bottom' })).toEqual(puzzleOf([1, 3, 0, 2]));
  expect(drawn({ fill: 'columns' })).toEqual(puzzleOf([2, 0, 3, 1]));
});

test('a text at the limit gives all its boards, and one byte more is refused', () => {
  const text = `${GRID}\n\n`.repeat(3000).padEnd(MAX_BOARD_BYTES);
  expect(read(text)).toHaveLength(3000);
  expect(() => read(`${text} `)).toThrow(/limited to 64 KiB/);
});

// Each takes a second at most, and far longer if the time grew with the square.
test.each([...'.1 [|"', '1\n', '1,', '1/', '(1,2) ', '(1,2)\n', 'a1 ', 'ab:', '[\n'])(
  '%j, repeated up to the limit, is answered quickly',
  (piece) => {
    const start = performance.now();
    resultOrError(() => read(piece.repeat(MAX_BOARD_BYTES / piece.length)));
    expect(performance.now() - start).toBeLessThan(5000);
  },
);

describe.each([4, 5, 8])('shaded squares on a board of size %i are not queens', (n) => {
  const columns = { 4: [1, 3, 0, 2], 5: [0, 2, 4, 1, 3], 8: [0, 4, 7, 5, 2, 6, 1, 3] }[n];
  test.each(['♛■□', 'Q■□', '♛10', 'Q10', 'Qx.', 'Qxx'])('%s', ([queen, ...shades]) => {
    const rows = columns.map((col, row) =>
      columns.map((_, at) => (at === col ? queen : shades[(row + at) % 2])).join(' '),
    );
    expect(puzzlesIn(rows.join('\n'))).toEqual([puzzleOf(columns)]);
  });
});

test('a queen among the squares that it attacks is one queen', () => {
  expect(puzzlesIn('xQxx\nxxx.\n.x.x\n.x..')).toEqual([puzzleOf([1, -1, -1, -1])]);
  expect(puzzlesIn('x 1 x 0\n0 x 0 1\n1 0 x 0\n0 x 1 0')).toEqual([puzzleOf([1, 3, 0, 2])]);
});

test.each(['Queen goes to', 'Queen placed at:', 'Put a queen in'])('%s, and a column', (words) => {
  const text = [2, 4, 1, 3].map((col) => `${words} ${col}`).join('\n');
  expect(puzzlesIn(text)).toEqual([puzzleOf([1, 3, 0, 2])]);
});
