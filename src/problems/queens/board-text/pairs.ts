import { greatest, max, sum } from 'd3-array';
import { MAX_SIZE, type Square } from '../rules/puzzle.ts';
import { quote, UserError } from '../../../core/user-error.ts';
import { inReadingOrder } from '../rules/search.ts';
import { Certainty, withNote, type Find, type Finder } from './board.ts';
import { axesOf, basesOf, squaresIn, waysToSplit, type SquareRun } from './coordinates.ts';
import { tooLarge } from './faults.ts';
import { isSoundList, listIn } from './lists.ts';
import { COLUMN_WORD, pairLineOf, ROW_WORD } from './pair-lines.ts';
import { orderIn, ordersUnderHeadings, type Order } from './pair-order.ts';
import { rowsIn, runsOf, type Row } from './rows.ts';
import { isPermutation } from './sequences.ts';
import { NO_QUEEN, wordingOf } from './tokens.ts';

const BRACKETED_PAIR = /\(\d+, ?\d+\)/;

/** The (row, column) pairs on a row, and what was open to doubt. */
function pairsIn(
  row: Row,
  heading?: Order,
): { pairs: Square[]; notes: (string | undefined)[] } | undefined {
  const line = pairLineOf(row.text);
  if (!line?.pairs.flat().every(Number.isInteger)) return undefined;
  if (line.areLabelled) return { pairs: line.pairs, notes: [] };
  const list = listIn(row) ?? [];
  if (list.length === 3 || (list.length > 3 && isPermutation(list))) return undefined;
  const order = orderIn(row.text) ?? heading;
  const mayBeList = list.length > 3 && isSoundList(list);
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

function readPairs(pairs: Square[], line: number, size: number): Find['result'] {
  const below = pairs.flat().find((number) => number < NO_QUEEN);
  if (below)
    return new UserError(
      `The pairs from line ${line} hold ${quote(`${below}`)}, which is off the board.`,
    );
  const bases = basesOf(pairs);
  const [top, left] = bases ?? (pairs.flat().includes(0) ? [0, 0] : [1, 1]);
  const given = pairs
    .filter((pair) => !pair.includes(NO_QUEEN))
    .map(([row, col]): Square => [row - top, col - left]);
  const n = bases ? pairs.length : Math.max(size, (max(given.flat()) ?? 0) + 1);
  if (n > MAX_SIZE) return tooLarge(`The pairs from line ${line} need ${n} rows`);
  let note;
  if (!bases)
    note = `The pairs fill no board, so they were counted from ${top} and put on one of ${n} × ${n}.`;
  else if (top !== left) note = `The rows were counted from ${top} and the columns from ${left}.`;
  return { form: 'pairs', n, line, given: inReadingOrder(given), blocked: [], note };
}

/** Two numbers on a line are common, so pairs must fill a board or say what they are. */
function certaintyOf(run: SquareRun): Find['certainty'] | undefined {
  const pairs = squaresIn(run);
  const { row } = run[0];
  const wording = wordingOf(row.text);
  const isPlain =
    (ROW_WORD.test(wording) && COLUMN_WORD.test(wording)) ||
    (pairs.length > 1 && /^(q|queens?\b.*)?$/.test(wording)) ||
    (BRACKETED_PAIR.test(row.text) && /^q?$|\bqueens?\b/.test(wording));
  if (basesOf(pairs) && (isPlain || axesOf(pairs).some(isPermutation))) return Certainty.sure;
  // The numbers of one line are a list of columns if they can be one.
  if (!isPlain || (run.length === 1 && isSoundList(listIn(row) ?? []))) return undefined;
  return pairs.length === 1 && wording ? Certainty.remark : Certainty.likely;
}

/** Cuts a run into boards in the way that puts the most squares on full ones. */
const boardsIn = (run: SquareRun) =>
  greatest(waysToSplit(run), (parts) =>
    sum(parts.map(squaresIn), (squares) => (basesOf(squares) ? squares.length : 0)),
  )!;

/** A few pairs, and then a few in other words, are moves: queens may be taken off as well. */
function refuseLog(find: Find, before?: Find): Find {
  if (!before || Math.max(find.certainty, before.certainty) === Certainty.sure) return find;
  const [last, first] = [before.rows.at(-1)!, find.rows[0]];
  if (first.place > last.place + 1 || wordingOf(first.text) === wordingOf(last.text)) return find;
  const result = new UserError(
    `Line ${first.line}, ${quote(first.text.trim())}, has other words than the pair before it, as in a log of moves. Give only the queens that stand.`,
  );
  return { ...find, certainty: Certainty.likely, result };
}

/** Finds (row, column) pairs: many on a line, or a line for each in the same words. */
export const findPairs: Finder = (rows, { size }) => {
  const headings = ordersUnderHeadings(rows);
  const read = (row: Row) => pairsIn(row, headings.get(row));
  return runsOf(
    rows,
    (row) => read(row)?.pairs,
    ({ row }) => wordingOf(row.text),
  )
    .flatMap(boardsIn)
    .flatMap((run): Find | [] => {
      const certainty = certaintyOf(run);
      if (certainty === undefined) return [];
      const { row } = run[0];
      const board = readPairs(squaresIn(run), row.line, size);
      const result = board instanceof UserError ? board : read(row)!.notes.reduce(withNote, board);
      return { rows: rowsIn(run), certainty, result };
    })
    .map((find, at, finds) => refuseLog(find, finds[at - 1]));
};
