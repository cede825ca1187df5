import { fileName } from '../../notation/notation.ts';
import { plural } from '../../notation/numbers.ts';
import { MAX_SIZE, squaresOf, type Puzzle, type Square } from '../../search/puzzle.ts';
import { quote, Refusal } from '../../search/refusal.ts';
import { inReadingOrder } from '../../search/search.ts';
import {
  cellsOf,
  CHESS_SQUARE,
  isBlock,
  isCell,
  isCells,
  isChess,
  isNumbers,
  isQueen,
  rowsOf,
  type Row,
} from './rows.ts';

export const MAX_BOARD_BYTES = 64 * 1024;

/** Its queens are in `given`, and may attack each other. */
export interface ReadBoard extends Puzzle {
  /** A grid and chess squares say where queens are drawn. A list says what a program chose. */
  form: 'grid' | 'list' | 'chess';
}

export function checkBoardBytes(bytes: number): void {
  if (bytes > MAX_BOARD_BYTES)
    throw new Refusal(
      `Board text is limited to ${MAX_BOARD_BYTES / 1024} KiB, and this is longer.`,
    );
}

export function decodeBoard(bytes: AllowSharedBufferSource): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('The board is not UTF-8 text. Save it as plain text in UTF-8.');
  }
}

/** Reads one board. Chess squares do not give a size, so they lie on a board of `chosenSize`. */
export function readBoard(text: string, chosenSize: number): ReadBoard {
  checkBoardBytes(new Blob([text]).size);
  const rows = rowsOf(text);
  if (!rows.length) throw new Refusal('There is no board here: the text is empty.');
  const last = rows.findLast((row) => isCells(row) || isNumbers(row) || isChess(row));
  if (!last) throw unreadable(rows.at(-1)!);

  const numbers = rows.filter(isNumbers);
  const cells = rows.filter(isCells);
  // Rows of 0 and 1 are also numbers. They are a grid if there are several, each several wide.
  const isGrid = cells.filter((row) => cellsOf(row).length > 1).length > 1 && isCells(last);
  if (isChess(last) && !isGrid && !isCells(last))
    return readChess(bodyOf(rows, rows.filter(isChess)), chosenSize);
  if (isGrid || !isNumbers(last)) return readGrid(rows, cells);
  const lists = numbers.filter((row) => row.tokens.length > 1);
  if (lists.length > 1)
    throw lists.some(isCells)
      ? unreadable(lists.findLast((row) => !isCells(row))!)
      : severalBoards(lists[1]);
  return readList(bodyOf(rows, lists.length ? lists : numbers));
}

const isProse = ({ text }: Row) => /\p{L}{3}/u.test(text.replace(/[qx]/gi, ''));

function unreadable(row: Row): Refusal {
  const stray = cellsOf(row).find((cell) => !isCell(cell));
  const cause =
    stray && !isProse(row)
      ? `${quote(stray)} is not a queen (Q), an empty square (.) or a blocked one (#)`
      : 'expected a row of squares, a list of columns, or squares such as b4';
  return new Refusal(`Line ${row.line}, ${quote(row.text.trim())}, cannot be read: ${cause}.`);
}

const severalBoards = ({ line }: Row) =>
  new Refusal(`There are several boards here: another starts on line ${line}. Give one at a time.`);

/** Makes sure that nothing but titles stands around a board's rows, and nothing between them. */
function bodyOf(rows: Row[], body: Row[]): Row[] {
  const [first, last] = [rows.indexOf(body[0]), rows.indexOf(body.at(-1)!)];
  const members = new Set(body);
  rows.forEach((row, index) => {
    if (members.has(row)) return;
    const isBoard =
      (isCells(row) && cellsOf(row).length > 1 && !isRule(row) && !isNumbers(row)) ||
      (row.tokens.length > 1 && (isNumbers(row) || isChess(row)));
    if (isBoard) throw severalBoards(index < first ? body[0] : row);
    if (index > first && index < last && isProse(row) && body.length > 1 && isChess(body[0]))
      throw severalBoards(row);
    if (index > first && (index < last || !isProse(row))) throw unreadable(row);
  });
  return body;
}

/** A line of dashes or stars is a row of squares where the grid needs one, and a rule elsewhere. */
const isRule = (row: Row) => /^(-{3,}|_{3,}|\*{3,}|#{3,})$/.test(cellsOf(row).join(''));

function checkSide(n: number, what: string): void {
  if (n > MAX_SIZE)
    throw new Refusal(`${what}, and the largest board is ${MAX_SIZE} × ${MAX_SIZE}.`);
}

function readGrid(rows: Row[], cellRows: Row[]): ReadBoard {
  const widthOf = (row: Row) => cellsOf(row).length;
  const isSquare = (some: Row[]) =>
    some.length > 0 && some.every((row) => widthOf(row) === some.length);
  const unruled = cellRows.filter((row) => !isRule(row));
  const body = !isSquare(cellRows) && isSquare(unruled) ? unruled : cellRows;

  const widths = body.map(widthOf);
  const tally = new Map<number, number>();
  for (const width of widths) tally.set(width, (tally.get(width) ?? 0) + 1);
  const [[n]] = [...tally].sort((a, b) => b[1] - a[1]);
  checkSide(n, `Line ${body[widths.indexOf(n)].line} has ${n} squares`);
  if (
    (body.length >= 2 * n && isSquare(body.slice(0, n))) ||
    (body.length > widths[0] + 1 &&
      isSquare(body.slice(0, widths[0])) &&
      isSquare(body.slice(widths[0])))
  ) {
    throw severalBoards(body[widths[0]]);
  }
  const above = rows[rows.indexOf(body[0]) - 1];
  if (body.length < n && above && widthOf(above) === n && !isProse(above)) throw unreadable(above);
  const withoutRules = rows.filter((row) => body.includes(row) || !isRule(row));
  const stray = withoutRules
    .slice(withoutRules.indexOf(body[0]))
    .find((row) => !isCells(row) && widthOf(row) === n && body.length < n);
  if (stray) throw unreadable(stray);
  bodyOf(withoutRules, body);
  const ragged = body.find((row) => widthOf(row) !== n);
  if (ragged) {
    throw new Refusal(
      `The board is ragged: row ${body.indexOf(ragged) + 1}, on line ${ragged.line}, has ${plural(widthOf(ragged), 'square')} where the others have ${n}.`,
    );
  }
  if (body.length !== n) {
    throw new Refusal(
      `The board is not square: from line ${body[0].line} it has ${plural(body.length, 'row')} of ${plural(n, 'square')}.`,
    );
  }
  const grid = body.map(cellsOf);
  const where = (holds: (cell: string) => boolean) =>
    squaresOf(n).filter(([row, col]) => holds(grid[row][col]));
  return { form: 'grid', n, given: where(isQueen), blocked: where(isBlock) };
}

function readList(body: Row[]): ReadBoard {
  const columns = body.flatMap(({ tokens }) => tokens.map(Number));
  const n = columns.length;
  const list = `The list of columns on line ${body[0].line}`;
  checkSide(n, `${list} has ${n} entries`);
  const outside = body.flatMap(({ tokens }) => tokens).find((token) => Number(token) > n);
  if (outside)
    throw new Refusal(
      `${list} holds ${quote(outside)}, which is off a board of ${plural(n, 'row')}.`,
    );
  const [fromZero, fromOne] = [columns.includes(0), columns.includes(n)];
  if (fromZero === fromOne) {
    throw new Refusal(
      `${list} is ambiguous: it holds ${fromZero ? `both 0 and ${n}` : `neither 0 nor ${n}`}, so it could count from 0 or from 1. Give the board as a grid instead.`,
    );
  }
  return {
    form: 'list',
    n,
    given: columns.map((col, row) => [row, fromOne ? col - 1 : col]),
    blocked: [],
  };
}

function readChess(body: Row[], n: number): ReadBoard {
  const files = Array.from({ length: n }, (_, x) => fileName(x));
  const given = body.flatMap(({ line, tokens }) =>
    tokens.map((token): Square => {
      const [, file, rank] = CHESS_SQUARE.exec(token)!;
      const [row, col] = [n - Number(rank), files.indexOf(file)];
      if (col >= 0 && row >= 0 && row < n) return [row, col];
      throw new Refusal(
        `${quote(token)} on line ${line} is off the ${n} × ${n} board. Choose the size first.`,
      );
    }),
  );
  const lists = body.filter(({ tokens }) => tokens.length === n && n > 1);
  if (lists.length > 1) throw severalBoards(lists[1]);
  return { form: 'chess', n, given: inReadingOrder(given), blocked: [] };
}
