import { distinct } from './sequences.ts';

export const BLANK = ' ';

/** A `mark` is a queen, unless the board shows that it stands for the other squares. */
export type Kind = 'queen' | 'mark' | 'empty' | 'block';

/** How languages print the lack of a value. */
export const NOTHINGS = ['none', 'null', 'nil', 'undefined'];

const SYMBOLS: Record<Kind, string[]> = {
  queen: [...'q♛♕👑👸', 'queen', 'true'],
  mark: [...'x1■'],
  empty: [...'.0-_□·–', 'empty', 'false', ...NOTHINGS],
  block: [...'*#'],
};

const KINDS = new Map(
  Object.entries(SYMBOLS).flatMap(([kind, symbols]) =>
    symbols.map((symbol) => [symbol, kind as Kind]),
  ),
);

export const kindOf = (symbol: string): Kind | undefined => KINDS.get(symbol);
export const isKnown = (symbol: string): boolean => KINDS.has(symbol);
export const isQueen = (symbol: string): boolean =>
  kindOf(symbol) === 'queen' || kindOf(symbol) === 'mark';

/** Whether cells can be a row of a board: familiar symbols, or a queen and one or two others. */
export function areSquares(cells: string[]): boolean {
  if (cells.every(isKnown)) return true;
  if (cells.length < 3) return false;
  const mayBeShaded =
    cells.some((cell) => kindOf(cell) === 'queen') ||
    !cells.some((cell) => /[\p{L}\d]/u.test(cell) && cell !== 'x');
  return distinct(cells) <= (mayBeShaded ? 3 : 2);
}
