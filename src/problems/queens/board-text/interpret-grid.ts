// Infers which symbols of a grid mean a queen, an empty square and a blocked square. Programs
// choose their own symbols, so this looks at how often each symbol appears and where.

import { least, merge, sum } from 'd3-array';
import type { Square } from '../rules/puzzle.ts';
import { quote } from '../../../core/user-error.ts';
import { inReadingOrder } from '../rules/search.ts';
import { MIN_RELIABLE_SIZE, type ParsedBoard } from './board.ts';
import { countDistinct } from './sequences.ts';
import { BLANK, isKnownSymbol, getSymbolKind, type SymbolKind } from './symbols.ts';

type Interpretation = Pick<ParsedBoard, 'given' | 'blocked' | 'note' | 'blocksMayBeQueens'>;

/** The squares on which each symbol of a grid appears. */
class GridSymbols {
  readonly n: number;
  readonly symbols: string[];
  private readonly squaresBySymbol = new Map<string, Square[]>();

  constructor(cells: string[][]) {
    this.n = cells.length;
    cells.forEach((symbols, row) =>
      symbols.forEach((symbol, col) => {
        const squares = this.squaresBySymbol.get(symbol);
        if (squares) squares.push([row, col]);
        else this.squaresBySymbol.set(symbol, [[row, col]]);
      }),
    );
    this.symbols = [...this.squaresBySymbol.keys()];
  }

  ofKind = (kind: SymbolKind) => this.symbols.filter((symbol) => getSymbolKind(symbol) === kind);
  count = (symbols: string[]) => sum(symbols, (symbol) => this.squaresBySymbol.get(symbol)!.length);
  coverUnderHalf = (symbols: string[]) => this.count(symbols) * 2 < this.n ** 2;
  squares = (symbols: string[]) =>
    inReadingOrder(merge(symbols.map((symbol) => this.squaresBySymbol.get(symbol)!)));

  /** True if no two of the symbols share a row or a column, on a board too large for chance. */
  areInDistinctLines(symbols: string[]): boolean {
    const squares = this.squares(symbols);
    const differ = (axis: number) =>
      countDistinct(squares.map((square) => square[axis])) === squares.length;
    return this.n >= MIN_RELIABLE_SIZE && differ(0) && differ(1);
  }

  areSpreadLikeQueens = (symbols: string[]) =>
    this.count(symbols) === this.n && this.areInDistinctLines(symbols);
}

const formatSymbols = (symbols: string[]) =>
  symbols.map((symbol) => quote(symbol.toUpperCase())).join(' and ');
const formatNote = (symbols: string[], readAs: string, notAs: string) =>
  `The squares marked ${formatSymbols(symbols)} were read as ${readAs}, not as ${notAs}.`;

/** Returns the symbols that stand for queens: the known ones, or else the rarest symbol. */
function inferQueens(
  grid: GridSymbols,
  allowsBlocked: boolean,
): { queens: string[]; note?: string } {
  const { n, symbols } = grid;
  const [knownQueens, maybeQueens] = [grid.ofKind('queen'), grid.ofKind('maybeQueen')];
  const areAllKnown = symbols.every(isKnownSymbol);
  // A board that was typed by hand may mix several symbols for a queen. But a symbol that is on
  // more than n squares, or that appears along with n other queens, marks the dark squares or the
  // attacked ones.
  const rareMaybeQueens = maybeQueens.filter((symbol) => grid.count([symbol]) <= n);
  const mayMixSymbols = knownQueens.length
    ? grid.count(knownQueens) < n
    : areAllKnown && symbols.length > 2;
  if (
    allowsBlocked &&
    mayMixSymbols &&
    rareMaybeQueens.length &&
    knownQueens.length + maybeQueens.length > 1
  )
    return {
      queens: [...knownQueens, ...rareMaybeQueens],
      note: formatNote(rareMaybeQueens, 'queens', 'empty'),
    };
  if (knownQueens.length) return { queens: knownQueens };
  // If every symbol is known, the blocks are a puzzle's blocked squares, however many there are.
  if (areAllKnown && allowsBlocked && grid.ofKind('block').length) return { queens: maybeQueens };

  // Some programs write each queen as its number.
  const numbers = symbols.filter(
    (symbol) => /^\d+$/.test(symbol) && +symbol <= n && grid.count([symbol]) === 1,
  );
  if (grid.areSpreadLikeQueens(numbers)) return { queens: numbers };
  const haveOneBackground = numbers.length > 1 && numbers.length === symbols.length - 1;
  if (!areAllKnown && haveOneBackground && grid.areInDistinctLines(numbers))
    return { queens: numbers, note: 'The rows were read as a grid of numbered queens.' };
  if (maybeQueens.length && grid.coverUnderHalf(maybeQueens)) return { queens: maybeQueens };

  const rarest = [least(symbols, (symbol) => grid.count([symbol]))!];
  const looksEmpty = getSymbolKind(rarest[0]) === 'empty';
  const isRarerOfTwo =
    n >= MIN_RELIABLE_SIZE && symbols.length === 2 && grid.coverUnderHalf(rarest);
  const isSpread = grid.areSpreadLikeQueens(rarest);
  if (!isSpread && (!isRarerOfTwo || looksEmpty)) return { queens: maybeQueens };
  const isObvious = isSpread && !looksEmpty;
  return { queens: rarest, note: isObvious ? undefined : formatNote(rarest, 'queens', 'empty') };
}

/** Finds the blocked squares. `others` holds the symbols that do not stand for queens. */
function inferBlocks(
  grid: GridSymbols,
  queens: string[],
  others: string[],
): Omit<Interpretation, 'given'> {
  const { n } = grid;
  const blocks = others.filter((symbol) => getSymbolKind(symbol) === 'block');
  if (!blocks.length) return { blocked: [] };
  const blocked = grid.squares(blocks);
  // If the grid has no known symbol for an empty square, "#" or "*" may mean empty or dark.
  if (!grid.ofKind('empty').length && !grid.coverUnderHalf([...queens, ...blocks])) {
    const isFinished =
      grid.count(queens) >= n && n >= MIN_RELIABLE_SIZE && grid.coverUnderHalf(queens);
    // Queenscope itself writes blocked squares as "#", so among known symbols they stay blocked.
    const isPuzzle = blocks.includes('#') && grid.symbols.every(isKnownSymbol);
    return isFinished && blocks.length === 1 && !isPuzzle
      ? { blocked: [], note: formatNote(blocks, 'empty', 'blocked') }
      : { blocked, note: formatNote(blocks, 'blocked', 'empty') };
  }
  // A program with a bug may print too many or too few stars, so "*" may always mean a queen.
  const mayBeQueens = blocks[0] === '*' || grid.areSpreadLikeQueens(blocks);
  if (queens.length || blocks.length > 1 || n < MIN_RELIABLE_SIZE || !mayBeQueens)
    return { blocked };
  return { blocked, note: formatNote(blocks, 'blocks', 'queens'), blocksMayBeQueens: true };
}

/**
 * Warns when several symbols were parsed as empty, because an unusual one may mean something else.
 */
function warnAboutEmptySymbols(others: string[]): string | undefined {
  const unusual = others.filter(
    (symbol) => symbol !== BLANK && [undefined, 'maybeQueen'].includes(getSymbolKind(symbol)),
  );
  if (others.length < 2 || !unusual.length) return undefined;
  return formatNote(unusual, 'empty', unusual.some(isKnownSymbol) ? 'queens' : 'queens or blocks');
}

/** Returns the queens and blocked squares of a grid, or undefined if a symbol has no meaning. */
export function interpretGrid(
  cells: string[][],
  allowsBlocked: boolean,
): Interpretation | undefined {
  const grid = new GridSymbols(cells);
  const { queens, note } = inferQueens(grid, allowsBlocked);
  const others = grid.symbols.filter((symbol) => !queens.includes(symbol));
  // An unknown symbol on many squares means "empty". On only a few squares, it is a typing error.
  const hasMeaning = (symbol: string) =>
    isKnownSymbol(symbol) ||
    (queens.length > 0 && grid.coverUnderHalf(queens) && grid.count([symbol]) >= grid.n);
  if (!others.every(hasMeaning)) return undefined;
  const blocks = allowsBlocked ? inferBlocks(grid, queens, others) : { blocked: [] };
  const notes = [note, warnAboutEmptySymbols(others), blocks.note].filter(Boolean);
  return { given: grid.squares(queens), ...blocks, note: notes.join(' ') || undefined };
}
