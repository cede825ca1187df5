import { max } from 'd3-array';
import { plural } from '../../../core/text/format.ts';
import { MAX_SIZE, type Square } from '../rules/puzzle.ts';
import { quote, UserError } from '../../../core/user-error.ts';
import { Certainty, TELLING_SIZE, type Find, type Finder, type ReadBoard } from './board.ts';
import { tooLarge } from './faults.ts';
import { INNERMOST_BRACKETS } from './lines.ts';
import { alternatingPairs } from './pair-lines.ts';
import { paragraphsOf, rowsIn, runsOf, type Entry, type Row } from './rows.ts';
import { baseOf, distinct, isCounting, isPermutation, remembering } from './sequences.ts';
import {
  isNumber,
  NO_QUEEN,
  numbersIn,
  tokensOf,
  withNothingAsNumber,
  wordingOf,
} from './tokens.ts';

const ORDINAL = /^\s*(#\d+|\d+\)|\[\d+\]|\d+\.(?=\s+\d+(?![.\d])))/;
const DASH_BEFORE_REMARK = /\s[-–—]\s+$/;
const JOINED = /\b\d\d?( ?-> ?| - |-)\d\d?(\1\d\d?){2,}\b/;

interface List {
  rows: Row[];
  columns: number[];
  note?: string;
}

const isFullList = (columns: number[]) => columns.length >= TELLING_SIZE && isPermutation(columns);

/** Whether numbers can be read as a list with no help from the rest of the text. */
export const isSoundList = (columns: number[]): boolean =>
  baseOf(columns) !== undefined && columns.every((col) => col <= columns.length);

/** `usualBase` is how the other lists of the text count, for one that does not show it. */
function readList(found: List, usualBase?: number): Find['result'] {
  const { columns } = found;
  const [{ line }] = found.rows;
  let { note } = found;
  const n = columns.length;
  const list = `The list of columns on line ${line}`;
  if (n > MAX_SIZE) return tooLarge(`${list} has ${n} entries`);
  const outside = columns.find((col) => col > n || col < NO_QUEEN);
  if (outside !== undefined)
    return new UserError(
      `${list} holds ${quote(`${outside}`)}, which is off a board of ${plural(n, 'row')}.`,
    );
  const hasZero = columns.includes(0);
  let base = baseOf(columns);
  if (base === undefined && !hasZero) {
    base = usualBase ?? (columns.includes(NO_QUEEN) ? 0 : undefined);
    if (columns.some((col) => col > 0))
      note ??= `The columns were counted from ${base}, not from ${base ? 0 : 1}.`;
  }
  if (base === undefined) {
    const advice = hasZero
      ? 'Either way a queen is off the board. For an empty row, write -1.'
      : 'Either way two queens share a column. To see them, give the board as a grid.';
    return new UserError(
      `${list} is ambiguous: it holds ${hasZero ? `both 0 and ${n}` : `neither 0 nor ${n}`}, so it could count from 0 or from 1. ${advice}`,
    );
  }
  return boardOf({ ...found, note }, base);
}

function boardOf({ rows: [{ line }], columns, note }: List, base: number): ReadBoard {
  const given = columns.flatMap((col, row): Square[] => (col < 0 ? [] : [[row, col - base]]));
  return { form: 'list', n: columns.length, line, given, blocked: [], note };
}

/** One program counts all its lists alike. The longest tell how, since others may be unfinished. */
function commonBase(lists: List[]): number {
  const all = lists.map(({ columns }) => columns);
  const longest = max(all.filter(isSoundList), ({ length }) => length);
  const long = all.filter(({ length }) => length >= TELLING_SIZE && length === longest);
  const share = (holds: (columns: number[]) => boolean) => long.filter(holds).length;
  return Number(
    share((list) => list.includes(list.length)) > 2 * share((list) => list.includes(0)),
  );
}

function listFinds(lists: List[], keepsFaulty: boolean): Find[] {
  const base = commonBase(lists);
  const telling = lists.map(({ columns }) => columns).filter(isFullList);
  const bases = telling.map(baseOf);
  const usualBase = distinct(bases) === 1 ? bases[0] : undefined;
  const sizes = new Set(telling.map(({ length }) => length));
  return lists.map((list) => {
    const { rows, columns } = list;
    const n = columns.length;
    const fits =
      n >= TELLING_SIZE &&
      columns.every((col) => col <= n) &&
      !columns.every((col) => col === 0 || col === 1);
    const isKept = keepsFaulty && n >= TELLING_SIZE - 1 && n <= MAX_SIZE && (fits || sizes.has(n));
    const result = isKept ? boardOf(list, base) : readList(list, usualBase);
    if (fits || sizes.has(n)) return { rows, certainty: Certainty.sure, result };
    const isCount = n === 1 && result instanceof UserError;
    if (isCount || followsWord(rows[0])) return { rows, certainty: Certainty.remark, result };
    return { rows, certainty: n > 1 ? Certainty.likely : Certainty.faint, result };
  });
}

function columnsIn(text: string): number[] | undefined {
  const tokens = tokensOf(withNothingAsNumber(text));
  return tokens.length && tokens.every(isNumber) ? tokens.map(Number) : undefined;
}

/** Whether a word leads into the values with no colon, as in "Solution 1 2 4 1 3". */
const followsWord = ({ text, body }: Row) => /\p{L}$/u.test(text.slice(0, text.lastIndexOf(body)));

/** The list on a row: in brackets, joined by dashes, arrows or nothing, or after a title. */
export function listIn(row: Row): number[] | undefined {
  const { text, body, tokens } = row;
  const lists = text.match(INNERMOST_BRACKETS)?.map(columnsIn);
  const bracketed = lists?.find((list) => list && list.length > 2);
  const joined = JOINED.exec(text)?.[0].match(/\d+/g)!.map(Number);
  if (bracketed || joined) return bracketed ?? joined;
  if (tokens.length === 1) {
    const digits = [...tokens[0]].map(Number);
    // "Solution 1: 2413" is a list, but "Solution 2413" is a title.
    const isAnnounced = !followsWord(row) && /^(solution)?$/.test(wordingOf(text));
    return isFullList(digits) && isAnnounced ? digits : undefined;
  }
  const columns = columnsIn(body.replace(ORDINAL, '').replace(DASH_BEFORE_REMARK, '')) ?? [];
  return columns.length >= (followsWord(row) ? TELLING_SIZE : 2) ? columns : undefined;
}

const noteOnPairs = ({ body }: Row) =>
  alternatingPairs(body) && 'The numbers were read as a list of columns, not as pairs.';

/** Finds the rows that each hold a list of columns, perhaps after the number of the solution. */
export const findLists: Finder = (rows, { faultyLists }) =>
  listFinds(
    runsOf(rows, listIn).flatMap((run) => {
      const lists = run.map(({ value }) => value);
      const isNumbered =
        (run.length > 1 ? isCounting(lists.map(([first]) => first)) : followsWord(run[0].row)) &&
        distinct(lists.map(({ length }) => length)) === 1 &&
        lists.filter((list) => isFullList(list.slice(1))).length > lists.filter(isFullList).length;
      const note = isNumbered
        ? 'The first number was read as a label, not as a column.'
        : undefined;
      return run.map(({ row, value }) => ({
        rows: [row],
        columns: value.slice(+isNumbered),
        note: note ?? noteOnPairs(row),
      }));
    }),
    faultyLists,
  );

/** Matches a sentence whose number is a column, such as "Column 2" or "Queen goes to 2". */
const NAMES_A_COLUMN = /\b(col|column|position)\b|\bqueen\b\D{0,40}\b(to|at|in|on)\W{1,4}\d/i;

/** The number on a row that has just one, alone or in a sentence about a column. */
function columnIn({ text }: Row): number | undefined {
  const numbers = NAMES_A_COLUMN.test(text)
    ? numbersIn(withNothingAsNumber(text))
    : columnsIn(text);
  const isColumn = numbers?.length === 1 && Number.isInteger(numbers[0]) && !/\b0\d\d/.test(text);
  return isColumn ? numbers[0] : undefined;
}

/** A size may stand before the columns, or a count after them. */
function withoutCount(rows: Row[], all: number[]): List {
  const rest = [all.slice(0, -1), all[0] === all.length - 1 ? all.slice(1) : []].findLast(
    isFullList,
  );
  if (!rest) return { rows, columns: all };
  return isSoundList(all)
    ? { rows, columns: all, note: 'Every number was read as a column, and none as a count.' }
    : { rows, columns: rest, note: 'One number was read as a count, not as a column.' };
}

const hasNumber = ({ row }: Entry<number>) => /\d/.test(row.text);

/** A program may print "None" around a list that is complete without it. */
function listOf(part: Entry<number>[]): List {
  const areNumbers = part.map(hasNumber);
  const all = part.map(({ value }) => value);
  const columns = all.slice(areNumbers.indexOf(true), areNumbers.lastIndexOf(true) + 1);
  const note = 'A line with no number was read as a remark, not as an empty row.';
  return columns.length < all.length && isSoundList(columns)
    ? { rows: rowsIn(part), columns, note }
    : withoutCount(rowsIn(part), all);
}

/** Finds the lists that have a line for each column. */
export const findColumns: Finder = (rows, { faultyLists }) =>
  listFinds(
    runsOf(
      rows,
      remembering(({ text }) => text, columnIn),
      ({ row }) => wordingOf(row.text),
    ).flatMap((run) => {
      // Python prints "None" for a function that returns nothing.
      if (run.length < TELLING_SIZE && !run.some(hasNumber)) return [];
      const columnsOf = (part: typeof run) => part.map(({ value }) => value);
      const parts = paragraphsOf(run);
      const areApart =
        parts.some((part) => isFullList(columnsOf(part))) && !isPermutation(columnsOf(run));
      return (areApart ? parts : [run]).map(listOf);
    }),
    faultyLists,
  );
