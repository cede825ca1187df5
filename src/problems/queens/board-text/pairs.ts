import { greatest, max, sum } from 'd3-array';
import { MAX_SIZE, type Square } from '../rules/puzzle.ts';
import { quote, UserError } from '../../../core/user-error.ts';
import { inReadingOrder } from '../rules/search.ts';
import { Confidence, addNote, type Candidate, type CandidateFinder } from './board.ts';
import {
  getAxes,
  inferBases,
  getSquares,
  listPossibleSplits,
  type SquareRun,
} from './coordinates.ts';
import { createTooLargeError } from './errors.ts';
import { isUnambiguousList, parseListRow } from './lists.ts';
import { COLUMN_WORD, parsePairLine, ROW_WORD } from './pair-lines.ts';
import { inferOrder, findHeadingOrders, type PairOrder } from './pair-order.ts';
import { getRows, parseRuns, type TextRow } from './text-rows.ts';
import { isPermutation } from './sequences.ts';
import { NO_QUEEN, getWording } from './tokens.ts';

const BRACKETED_PAIR = /\(\d+, ?\d+\)/;

/** Parses the (row, column) pairs on a row, with a note for anything that was ambiguous. */
function parsePairs(
  row: TextRow,
  heading?: PairOrder,
): { pairs: Square[]; notes: (string | undefined)[] } | undefined {
  const line = parsePairLine(row.text);
  if (!line?.pairs.flat().every(Number.isInteger)) return undefined;
  if (line.areLabelled) return { pairs: line.pairs, notes: [] };
  const list = parseListRow(row) ?? [];
  if (list.length === 3 || (list.length > 3 && isPermutation(list))) return undefined;
  const order = inferOrder(row.text) ?? heading;
  const mayBeList = list.length > 3 && isUnambiguousList(list);
  return {
    pairs: line.pairs.map(([first, second]) =>
      order?.isColumnFirst ? [second, first] : [first, second],
    ),
    notes: [
      line.note,
      order?.note,
      mayBeList ? 'The numbers were read as pairs, not as a list of columns.' : undefined,
    ],
  };
}

function createBoard(pairs: Square[], line: number, size: number): Candidate['result'] {
  const negative = pairs.flat().find((number) => number < NO_QUEEN);
  if (negative)
    return new UserError(
      `The pairs from line ${line} contain ${quote(`${negative}`)}, which is off the board.`,
    );
  const bases = inferBases(pairs);
  const [top, left] = bases ?? (pairs.flat().includes(0) ? [0, 0] : [1, 1]);
  const given = pairs
    .filter((pair) => !pair.includes(NO_QUEEN))
    .map(([row, col]): Square => [row - top, col - left]);
  const n = bases ? pairs.length : Math.max(size, (max(given.flat()) ?? 0) + 1);
  if (n > MAX_SIZE) return createTooLargeError(`The pairs from line ${line} need ${n} rows`);
  let note;
  if (!bases)
    note = `The pairs do not fill a board, so they were counted from ${top} and put on a board of ${n} × ${n}.`;
  else if (top !== left) note = `The rows were counted from ${top} and the columns from ${left}.`;
  return { form: 'pairs', n, line, given: inReadingOrder(given), blocked: [], note };
}

/**
 * Many lines have two numbers, so pairs count as a board only if they fill one, or if the words
 * around them say that they are squares. Returns undefined otherwise.
 */
function rateConfidence(run: SquareRun): Candidate['confidence'] | undefined {
  const pairs = getSquares(run);
  const { row } = run[0];
  const wording = getWording(row.text);
  const isExplicit =
    (ROW_WORD.test(wording) && COLUMN_WORD.test(wording)) ||
    (pairs.length > 1 && /^(q|queens?\b.*)?$/.test(wording)) ||
    (BRACKETED_PAIR.test(row.text) && /^q?$|\bqueens?\b/.test(wording));
  if (inferBases(pairs) && (isExplicit || getAxes(pairs).some(isPermutation)))
    return Confidence.high;
  // If the numbers on a single line make a valid list of columns, they are parsed as that.
  if (!isExplicit || (run.length === 1 && isUnambiguousList(parseListRow(row) ?? [])))
    return undefined;
  return pairs.length === 1 && wording ? Confidence.lowest : Confidence.medium;
}

/** Splits a run into boards, in the way that puts the most squares on full boards. */
const splitIntoBoards = (run: SquareRun) =>
  greatest(listPossibleSplits(run), (parts) =>
    sum(parts.map(getSquares), (squares) => (inferBases(squares) ? squares.length : 0)),
  )!;

/**
 * Turns a candidate into an error if it comes right after pairs with different words. That looks
 * like a log of moves, in which some lines may remove a queen.
 */
function rejectMoveLog(candidate: Candidate, before?: Candidate): Candidate {
  if (!before || Math.max(candidate.confidence, before.confidence) === Confidence.high)
    return candidate;
  const [last, first] = [before.rows.at(-1)!, candidate.rows[0]];
  if (first.position > last.position + 1 || getWording(first.text) === getWording(last.text))
    return candidate;
  const result = new UserError(
    `Line ${first.line}, ${quote(first.text.trim())}, uses different words from the pair before it, as in a log of moves. Give only the queens that are on the board.`,
  );
  return { ...candidate, confidence: Confidence.medium, result };
}

/** Finds (row, column) pairs: either many on one line, or one per line with the same words. */
export const findPairs: CandidateFinder = (rows, { size }) => {
  const headings = findHeadingOrders(rows);
  const parse = (row: TextRow) => parsePairs(row, headings.get(row));
  return parseRuns(
    rows,
    (row) => parse(row)?.pairs,
    ({ row }) => getWording(row.text),
  )
    .flatMap(splitIntoBoards)
    .flatMap((run): Candidate | [] => {
      const confidence = rateConfidence(run);
      if (confidence === undefined) return [];
      const { row } = run[0];
      const board = createBoard(getSquares(run), row.line, size);
      const result = board instanceof UserError ? board : parse(row)!.notes.reduce(addNote, board);
      return { rows: getRows(run), confidence, result };
    })
    .map((candidate, at, candidates) => rejectMoveLog(candidate, candidates[at - 1]));
};
