import { least, merge, sum } from 'd3-array';
import type { Square } from '../rules/puzzle.ts';
import { quote } from '../../../core/user-error.ts';
import { inReadingOrder } from '../rules/search.ts';
import { TELLING_SIZE, type ReadBoard } from './board.ts';
import { distinct } from './sequences.ts';
import { BLANK, isKnown, kindOf, type Kind } from './symbols.ts';

type Meaning = Pick<ReadBoard, 'given' | 'blocked' | 'note' | 'blocksMayBeQueens'>;

/** Where each symbol of a grid stands. */
class GridSymbols {
  readonly n: number;
  readonly symbols: string[];
  private readonly places = new Map<string, Square[]>();

  constructor(cells: string[][]) {
    this.n = cells.length;
    cells.forEach((symbols, row) =>
      symbols.forEach((symbol, col) => {
        const places = this.places.get(symbol);
        if (places) places.push([row, col]);
        else this.places.set(symbol, [[row, col]]);
      }),
    );
    this.symbols = [...this.places.keys()];
  }

  ofKind = (kind: Kind) => this.symbols.filter((symbol) => kindOf(symbol) === kind);
  count = (symbols: string[]) => sum(symbols, (symbol) => this.places.get(symbol)!.length);
  areFew = (symbols: string[]) => this.count(symbols) * 2 < this.n ** 2;
  squares = (symbols: string[]) => inReadingOrder(merge(symbols.map((at) => this.places.get(at)!)));

  /** No two in a row or a column, on a board too large for that to be chance. */
  areApart(symbols: string[]): boolean {
    const squares = this.squares(symbols);
    const differ = (axis: number) => distinct(squares.map((at) => at[axis])) === squares.length;
    return this.n >= TELLING_SIZE && differ(0) && differ(1);
  }

  areSpreadLikeQueens = (symbols: string[]) =>
    this.count(symbols) === this.n && this.areApart(symbols);
}

const named = (symbols: string[]) => symbols.map((at) => quote(at.toUpperCase())).join(' and ');
const readAs = (symbols: string[], taken: string, other: string) =>
  `The squares marked ${named(symbols)} were read as ${taken}, not as ${other}.`;

/** The symbols that stand for queens: the familiar ones, or else the rarest. */
function queensOf(grid: GridSymbols, hasBlocks: boolean): { queens: string[]; note?: string } {
  const { n, symbols } = grid;
  const [crowns, marks] = [grid.ofKind('queen'), grid.ofKind('mark')];
  const areFamiliar = symbols.every(isKnown);
  // A board that was set by hand may mix the symbols for a queen. But a symbol that stands on more
  // than n squares, or beside n other queens, shades the dark squares or the attacked ones.
  const fewMarks = marks.filter((symbol) => grid.count([symbol]) <= n);
  const mayBeSet = crowns.length ? grid.count(crowns) < n : areFamiliar && symbols.length > 2;
  if (hasBlocks && mayBeSet && fewMarks.length && crowns.length + marks.length > 1)
    return { queens: [...crowns, ...fewMarks], note: readAs(fewMarks, 'queens', 'empty') };
  if (crowns.length) return { queens: crowns };
  // Blocks among familiar squares are a puzzle, however many they are.
  if (areFamiliar && hasBlocks && grid.ofKind('block').length) return { queens: marks };

  // Some programs write each queen as her number.
  const numbers = symbols.filter((at) => /^\d+$/.test(at) && +at <= n && grid.count([at]) === 1);
  if (grid.areSpreadLikeQueens(numbers)) return { queens: numbers };
  const areOnPlainGround = numbers.length > 1 && numbers.length === symbols.length - 1;
  if (!areFamiliar && areOnPlainGround && grid.areApart(numbers))
    return { queens: numbers, note: 'The rows were read as a grid of numbered queens.' };
  if (marks.length && grid.areFew(marks)) return { queens: marks };

  const rarest = [least(symbols, (symbol) => grid.count([symbol]))!];
  const looksEmpty = kindOf(rarest[0]) === 'empty';
  const isRarerOfTwo = n >= TELLING_SIZE && symbols.length === 2 && grid.areFew(rarest);
  const isSpread = grid.areSpreadLikeQueens(rarest);
  if (!isSpread && (!isRarerOfTwo || looksEmpty)) return { queens: marks };
  const isPlain = isSpread && !looksEmpty;
  return { queens: rarest, note: isPlain ? undefined : readAs(rarest, 'queens', 'empty') };
}

/** Where the symbols other than the queens' leave blocked squares. */
function blocksOf(grid: GridSymbols, queens: string[], others: string[]): Omit<Meaning, 'given'> {
  const { n } = grid;
  const blocks = others.filter((symbol) => kindOf(symbol) === 'block');
  if (!blocks.length) return { blocked: [] };
  const blocked = grid.squares(blocks);
  // Blocks that leave no familiar empty square may be how empty or dark squares are written.
  if (!grid.ofKind('empty').length && !grid.areFew([...queens, ...blocks])) {
    const isFinished = grid.count(queens) >= n && n >= TELLING_SIZE && grid.areFew(queens);
    // Queenscope writes blocks as "#", so among familiar symbols they stay blocks.
    const isPuzzle = blocks.includes('#') && grid.symbols.every(isKnown);
    return isFinished && blocks.length === 1 && !isPuzzle
      ? { blocked: [], note: readAs(blocks, 'empty', 'blocked') }
      : { blocked, note: readAs(blocks, 'blocked', 'empty') };
  }
  // A faulty program's stars are no solution, and may be too many or too few.
  const mayBeQueens = blocks[0] === '*' || grid.areSpreadLikeQueens(blocks);
  if (queens.length || blocks.length > 1 || n < TELLING_SIZE || !mayBeQueens) return { blocked };
  return { blocked, note: readAs(blocks, 'blocks', 'queens'), blocksMayBeQueens: true };
}

/** One symbol for empty squares needs no note. Among several, an unusual one may mean more. */
function noteOnEmpties(others: string[]): string | undefined {
  const unusual = others.filter((at) => at !== BLANK && [undefined, 'mark'].includes(kindOf(at)));
  if (others.length < 2 || !unusual.length) return undefined;
  return readAs(unusual, 'empty', unusual.some(isKnown) ? 'queens' : 'queens or blocks');
}

/** What the symbols of a square grid stand for, unless one of them fits nothing. */
export function meaningOf(cells: string[][], hasBlocks: boolean): Meaning | undefined {
  const grid = new GridSymbols(cells);
  const { queens, note } = queensOf(grid, hasBlocks);
  const others = grid.symbols.filter((symbol) => !queens.includes(symbol));
  // A strange symbol on many squares is how empty ones are written. On few, it is a slip.
  const fits = (symbol: string) =>
    isKnown(symbol) || (queens.length > 0 && grid.areFew(queens) && grid.count([symbol]) >= grid.n);
  if (!others.every(fits)) return undefined;
  const blocks = hasBlocks ? blocksOf(grid, queens, others) : { blocked: [] };
  const notes = [note, noteOnEmpties(others), blocks.note].filter(Boolean);
  return { given: grid.squares(queens), ...blocks, note: notes.join(' ') || undefined };
}
