import { MAX_SIZE, type Puzzle } from '../../search/puzzle.ts';
import { quote, Refusal } from '../../search/refusal.ts';
import { cellsOf, isCell, isCells, isChess, isNumbers, type Row } from './rows.ts';

/** Its queens are in `given`, and may attack each other. */
export interface ReadBoard extends Puzzle {
  /** A grid and chess squares say where queens are drawn. A list says what a program chose. */
  form: 'grid' | 'list' | 'chess';
}

export const isProse = ({ text }: Row) => /\p{L}{3}/u.test(text.replace(/[qx]/gi, ''));

export function unreadable(row: Row): Refusal {
  const stray = cellsOf(row).find((cell) => !isCell(cell));
  const cause =
    stray && !isProse(row)
      ? `${quote(stray)} is not a queen (Q), an empty square (.) or a blocked one (#)`
      : 'expected a row of squares, a list of columns, or squares such as b4';
  return new Refusal(`Line ${row.line}, ${quote(row.text.trim())}, cannot be read: ${cause}.`);
}

export const severalBoards = ({ line }: Row) =>
  new Refusal(`There are several boards here: another starts on line ${line}. Give one at a time.`);

/** Makes sure that nothing but titles stands around a board's rows, and nothing between them. */
export function bodyOf(rows: Row[], body: Row[]): Row[] {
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
export const isRule = (row: Row) => /^(-{3,}|_{3,}|\*{3,}|#{3,})$/.test(cellsOf(row).join(''));

export function checkSide(n: number, what: string): void {
  if (n > MAX_SIZE)
    throw new Refusal(`${what}, and the largest board is ${MAX_SIZE} × ${MAX_SIZE}.`);
}
