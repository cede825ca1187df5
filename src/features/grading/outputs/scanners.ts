// Scanners read the few forms that long outputs have. Each one is simple enough to read 64 MiB in
// seconds, and is used only if it agrees with the general reader on the start of the text.
import { MIN_RELIABLE_SIZE } from '../../../problems/queens/board-text/board.ts';
import { MAX_SIZE, type Square } from '../../../problems/queens/rules/puzzle.ts';
import type { ReportedBoard } from './reported-board.ts';

/** A line, or the text between two square brackets. One object is reused for every piece. */
export interface Piece {
  start: number;
  end: number;
  line: number;
  /** A hash of its letters, which is the same for each line that one print statement makes. */
  wording: number;
  hasWords: boolean;
  numbers: number[];
  /** The number of characters that are not spaces or punctuation. */
  cells: number;
  /** The indices, among those characters, of the queens. */
  queenCells: number[];
}

export interface Scanner {
  /** The character that stands for a queen, if it reads grids. */
  queen?: string;
  /** True if a line end between brackets only wraps the text, as in the lists that Node prints. */
  joinsLines: boolean;
  /** Returns a finished board, `true` for a part of a board, or `false` for any other piece. */
  read(piece: Piece): ReportedBoard | boolean;
  /** Drops the unfinished board, and returns true if there was one. */
  reset?(): boolean;
}

const code = (character: string) => character.charCodeAt(0);
const [NEWLINE, OPEN, CLOSE, ZERO, MINUS] = [...'\n[]0-'].map(code);
const IS_SEPARATOR = new Uint8Array(128);
for (const character of ' \t\r\n,;|(){}"\'') IS_SEPARATOR[code(character)] = 1;
/** A piece with more values than the largest grid is no board, so the rest are not kept. */
const MAX_VALUES = MAX_SIZE ** 2 + 1;

/** Calls `visit` for each piece that is not blank, until it returns true. */
export function forEachPiece(
  text: string,
  { queen, joinsLines }: Scanner,
  visit: (piece: Piece) => boolean | void,
): void {
  const queenCode = queen ? code(queen) : -1;
  const [numbers, queenCells]: number[][] = [[], []];
  const piece = { start: 0, end: 0, line: 1, wording: 0, hasWords: false, cells: 0 };
  const shared: Piece = Object.assign(piece, { numbers, queenCells });
  let [line, number, sign, isInBrackets] = [1, -1, 1, false];
  for (let at = 0; at <= text.length; at++) {
    const next = at < text.length ? text.charCodeAt(at) : CLOSE;
    if (next >= ZERO && next <= ZERO + 9) {
      if (number < 0) [number, sign] = [0, text.charCodeAt(at - 1) === MINUS ? -1 : 1];
      number = Math.min(10 * number + next - ZERO, 1e8);
    } else if (number >= 0) {
      if (numbers.length < MAX_VALUES) numbers.push(sign * number || 0);
      number = -1;
    }
    if (next === NEWLINE) line++;
    if (next === OPEN || next === CLOSE || (next === NEWLINE && !(joinsLines && isInBrackets))) {
      if (piece.cells) {
        piece.end = at;
        if (visit(shared)) return;
        numbers.length = queenCells.length = piece.cells = piece.wording = 0;
        piece.hasWords = false;
      }
      piece.start = at + 1;
      piece.line = line;
      isInBrackets = next === OPEN;
    } else if (next >= 128 || !IS_SEPARATOR[next]) {
      if (next === queenCode) {
        if (queenCells.length < MAX_VALUES) queenCells.push(piece.cells);
      } else if ((next | 32) >= 97 && (next | 32) <= 122) {
        piece.hasWords = true;
        piece.wording = (Math.imul(piece.wording, 31) + next) & 0xfffff;
      }
      piece.cells++;
    }
  }
}

const isSize = (n: number) => Number.isInteger(n) && n >= MIN_RELIABLE_SIZE && n <= MAX_SIZE;

/**
 * Reads "1 3 0 2" with a stride of 1, or "(0, 1) (1, 3) …" with 2. It skips the first `labels`
 * numbers.
 */
const listScanner = (stride: number, labels: number, base: number): Scanner => ({
  joinsLines: true,
  read({ numbers, line }) {
    const n = (numbers.length - labels) / stride;
    if (!isSize(n)) return false;
    const queens: Square[] = [];
    for (let at = labels, row = 0; row < n; row++, at += stride) {
      const col = numbers[at + stride - 1];
      if (col > MAX_SIZE) return false;
      if (col >= 0) queens.push([stride > 1 ? numbers[at] - base : row, col - base]);
    }
    return { n, queens, line };
  },
});

/** Reads boards of size n that have a piece for each queen, such as "row 0: column 1". */
function pairScanner(n: number, base: number): Scanner {
  let [queens, firstLine]: [Square[], number] = [[], 0];
  return {
    joinsLines: false,
    reset: () => queens.splice(0).length > 0,
    read({ numbers, line }) {
      if (numbers.length !== 2 || numbers[0] - base !== queens.length) return false;
      if (queens.push([queens.length, numbers[1] - base]) === 1) firstLine = line;
      if (queens.length < n) return true;
      const board = { n, queens, line: firstLine };
      queens = [];
      return board;
    },
  };
}

/** Reads grids that have a piece for each row. */
function gridScanner(queen: string): Scanner {
  let board = { n: 0, queens: [] as Square[], line: 0, isGrid: true };
  let row = 0;
  return {
    queen,
    joinsLines: false,
    reset() {
      const isUnfinished = row > 0;
      row = 0;
      return isUnfinished;
    },
    read({ cells, queenCells, hasWords, line }) {
      if (hasWords || !queenCells.length || !isSize(cells) || (row && cells !== board.n))
        return false;
      if (!row) board = { n: cells, queens: [], line, isGrid: true };
      for (const col of queenCells) board.queens.push([row, col]);
      row = (row + 1) % cells;
      return row > 0 || board;
    },
  };
}

/** Reads grids that are one piece, such as a list of strings. */
const flatGridScanner = (queen: string): Scanner => ({
  queen,
  joinsLines: true,
  read({ cells, queenCells, hasWords, line }) {
    const n = Math.sqrt(cells);
    if (hasWords || !isSize(n)) return false;
    const queens = queenCells.map((cell): Square => [Math.floor(cell / n), cell % n]);
    return { n, queens, line, isGrid: true };
  },
});

/** Returns every scanner that might read a text whose first board has size n. */
export const listScanners = (start: string, n: number): Scanner[] => [
  ...[0, 1].flatMap((base) => [
    ...[1, 2].flatMap((stride) => [0, 1].map((labels) => listScanner(stride, labels, base))),
    pairScanner(n, base),
  ]),
  ...[...'Qq♛♕1Xx*#■']
    .filter((queen) => start.includes(queen))
    .flatMap((queen) => [gridScanner(queen), flatGridScanner(queen)]),
];

/** This scanner is used for a text that starts with no board. */
export const NO_BOARDS: Scanner = { joinsLines: false, read: () => false };
