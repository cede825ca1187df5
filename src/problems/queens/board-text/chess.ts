import { range } from 'd3-array';
import { chessFileName } from '../notation.ts';
import { MAX_SIZE, type Square } from '../rules/puzzle.ts';
import { quote, UserError } from '../../../core/user-error.ts';
import { inReadingOrder } from '../rules/search.ts';
import { Confidence, MIN_RELIABLE_SIZE, type Candidate, type CandidateFinder } from './board.ts';
import {
  getAxes,
  inferBases,
  getSquares,
  listPossibleSplits,
  type SquareRun,
} from './coordinates.ts';
import { hasOnlyValues, getRows, parseRuns, type TextRow } from './text-rows.ts';
import { isPermutation } from './sequences.ts';
import { isKnownSymbol } from './symbols.ts';
import { CHESS_SQUARE, tokenize } from './tokens.ts';

/** The names of the columns, which chess calls files. It calls the rows ranks. */
const FILES = range(MAX_SIZE).map(chessFileName);

const isChessSquare = (token: string) => CHESS_SQUARE.test(token);

const isSentence = (row: TextRow) =>
  !hasOnlyValues(row) && (row.tokens.length < 2 || !row.tokens.every(isChessSquare));

/**
 * Returns the chess squares that a row names. A single square in a sentence is usually a name, as
 * in "Exercise B2", so it counts only if the sentence mentions a queen.
 */
function findSquareNames(row: TextRow): string[] {
  if (!isSentence(row)) return row.tokens.every(isChessSquare) ? row.tokens : [];
  const last = tokenize(row.text.trimEnd().replace(/\.$/, '')).slice(-1);
  return /\bqueen\b/i.test(row.text) ? last.filter(isChessSquare) : [];
}

/** Returns the rank and the file of each square on a row, both counted from 1. */
function parseSquares(row: TextRow): Square[] | undefined {
  const squares = findSquareNames(row).map((name): Square => {
    const [, file, rank] = CHESS_SQUARE.exec(name)!;
    return [Number(rank), FILES.indexOf(file) + 1];
  });
  return squares.length ? squares : undefined;
}

function createBoard(run: SquareRun, n: number, note?: string): Candidate['result'] {
  for (const { row, value } of run) {
    const off = value.findIndex(([rank, file]) => rank < 1 || rank > n || file > n);
    if (off >= 0)
      return new UserError(
        `${quote(findSquareNames(row)[off])} on line ${row.line} is off the ${n} × ${n} board. Choose the size first.`,
      );
  }
  const given = inReadingOrder(getSquares(run).map(([rank, file]) => [n - rank, file - 1]));
  return { form: 'chess', n, line: run[0].row.line, given, blocked: [], note };
}

/**
 * True if there are as many squares as the chosen board has rows, or if there is one in each row or
 * each column of a board of another size.
 */
function isWholeBoard(run: SquareRun, size: number): boolean {
  const squares = getSquares(run);
  if (squares.length === size) return size >= MIN_RELIABLE_SIZE;
  return inferBases(squares) !== undefined && getAxes(squares).some(isPermutation);
}

function rateConfidence(run: SquareRun, size: number): Candidate['confidence'] {
  if (isWholeBoard(run, size)) return Confidence.high;
  if (getSquares(run).length > 1) return Confidence.medium;
  return isSentence(run[0].row) ? Confidence.lowest : Confidence.veryLow;
}

/** Treats squares on several lines as one board, unless they can be split into whole boards. */
function createCandidates(run: SquareRun, size: number): Candidate[] {
  const [parts = [run], ...others] = listPossibleSplits(run).filter((way) =>
    way.every((part) => isWholeBoard(part, size)),
  );
  const mayBeSeveral = parts.length === 1 && others.some(({ length }) => length > 1);
  const note = mayBeSeveral ? 'The squares were read as one board, not as several.' : undefined;
  return parts.map((part) => ({
    rows: getRows(part),
    confidence: rateConfidence(part, size),
    result: createBoard(part, size, note),
  }));
}

/** Finds chess squares such as b4. They do not give a board size, so the chosen size is used. */
export const findChess: CandidateFinder = (rows, { size }) =>
  parseRuns(rows, parseSquares, ({ row }) => isSentence(row))
    // "Q100" is spelled like a chess square, but is a row of a grid.
    .filter((run) => !run.every(({ row }) => [...row.tokens.join('')].every(isKnownSymbol)))
    .flatMap((run) => createCandidates(run, size));
