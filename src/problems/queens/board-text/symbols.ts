import { countDistinct } from './sequences.ts';

export const BLANK = ' ';

/**
 * What a symbol usually means. A `maybeQueen`, such as "x" or "1", is a queen unless the rest of
 * the grid shows that it stands for the other squares.
 */
export type SymbolKind = 'queen' | 'maybeQueen' | 'empty' | 'block';

/** The words that programming languages print for a missing value. */
export const NULL_WORDS = ['none', 'null', 'nil', 'undefined'];

const SYMBOLS: Record<SymbolKind, string[]> = {
  queen: [...'q♛♕👑👸', 'queen', 'true'],
  maybeQueen: [...'x1■'],
  empty: [...'.0-_□·–', 'empty', 'false', ...NULL_WORDS],
  block: [...'*#'],
};

const KINDS = new Map(
  Object.entries(SYMBOLS).flatMap(([kind, symbols]) =>
    symbols.map((symbol) => [symbol, kind as SymbolKind]),
  ),
);

export const getSymbolKind = (symbol: string): SymbolKind | undefined => KINDS.get(symbol);
export const isKnownSymbol = (symbol: string): boolean => KINDS.has(symbol);
export const isQueen = (symbol: string): boolean =>
  getSymbolKind(symbol) === 'queen' || getSymbolKind(symbol) === 'maybeQueen';

/**
 * True if the cells could be a row of a board: they are all known symbols, or they use only two
 * different symbols. A third is allowed when it may be the shading of the dark squares.
 */
export function areSquares(cells: string[]): boolean {
  if (cells.every(isKnownSymbol)) return true;
  if (cells.length < 3) return false;
  const mayBeShaded =
    cells.some((cell) => getSymbolKind(cell) === 'queen') ||
    !cells.some((cell) => /[\p{L}\d]/u.test(cell) && cell !== 'x');
  return countDistinct(cells) <= (mayBeShaded ? 3 : 2);
}
