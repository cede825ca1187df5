import { range } from 'd3-array';
import { fileName } from '../notation.ts';
import { MAX_SIZE, type Square } from '../rules/puzzle.ts';
import { quote, UserError } from '../../../core/user-error.ts';
import { inReadingOrder } from '../rules/search.ts';
import { Certainty, TELLING_SIZE, type Find, type Finder } from './board.ts';
import { axesOf, basesOf, squaresIn, waysToSplit, type SquareRun } from './coordinates.ts';
import { isBare, rowsIn, runsOf, type Row } from './rows.ts';
import { isPermutation } from './sequences.ts';
import { isKnown } from './symbols.ts';
import { CHESS_SQUARE, tokensOf } from './tokens.ts';

const FILES = range(MAX_SIZE).map(fileName);

const isChessSquare = (token: string) => CHESS_SQUARE.test(token);

const isSentence = (row: Row) =>
  !isBare(row) && (row.tokens.length < 2 || !row.tokens.every(isChessSquare));

/** One square among words is more often a name, such as "Exercise B2", unless it is a queen's. */
function namesIn(row: Row): string[] {
  if (!isSentence(row)) return row.tokens.every(isChessSquare) ? row.tokens : [];
  const last = tokensOf(row.text.trimEnd().replace(/\.$/, '')).slice(-1);
  return /\bqueen\b/i.test(row.text) ? last.filter(isChessSquare) : [];
}

/** The rank and the file of each square on a row, both from 1. */
function chessIn(row: Row): Square[] | undefined {
  const squares = namesIn(row).map((name): Square => {
    const [, file, rank] = CHESS_SQUARE.exec(name)!;
    return [Number(rank), FILES.indexOf(file) + 1];
  });
  return squares.length ? squares : undefined;
}

function readChess(run: SquareRun, n: number, note?: string): Find['result'] {
  for (const { row, value } of run) {
    const off = value.findIndex(([rank, file]) => rank < 1 || rank > n || file > n);
    if (off >= 0)
      return new UserError(
        `${quote(namesIn(row)[off])} on line ${row.line} is off the ${n} × ${n} board. Choose the size first.`,
      );
  }
  const given = inReadingOrder(squaresIn(run).map(([rank, file]) => [n - rank, file - 1]));
  return { form: 'chess', n, line: run[0].row.line, given, blocked: [], note };
}

/** As many squares as the chosen board has rows, or one in each row or column of a smaller one. */
function isWholeBoard(run: SquareRun, size: number): boolean {
  const squares = squaresIn(run);
  if (squares.length === size) return size >= TELLING_SIZE;
  return basesOf(squares) !== undefined && axesOf(squares).some(isPermutation);
}

function certaintyOf(run: SquareRun, size: number): Find['certainty'] {
  if (isWholeBoard(run, size)) return Certainty.sure;
  if (squaresIn(run).length > 1) return Certainty.likely;
  return isSentence(run[0].row) ? Certainty.remark : Certainty.name;
}

/** Squares on several lines are one board, unless each part is a whole one. */
function boardsIn(run: SquareRun, size: number): Find[] {
  const [parts = [run], ...others] = waysToSplit(run).filter((way) =>
    way.every((part) => isWholeBoard(part, size)),
  );
  const mayBeSeveral = parts.length === 1 && others.some(({ length }) => length > 1);
  const note = mayBeSeveral ? 'The squares were read as one board, not as several.' : undefined;
  return parts.map((part) => ({
    rows: rowsIn(part),
    certainty: certaintyOf(part, size),
    result: readChess(part, size, note),
  }));
}

/** Finds squares such as b4. They give no size, so they lie on a board of the chosen one. */
export const findChess: Finder = (rows, { size }) =>
  runsOf(rows, chessIn, ({ row }) => isSentence(row))
    // "Q100" is spelled like a chess square, but is a row of a grid.
    .filter((run) => !run.every(({ row }) => [...row.tokens.join('')].every(isKnown)))
    .flatMap((run) => boardsIn(run, size));
