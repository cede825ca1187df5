// Finds boards that are written as a list of columns, one for each row, such as [1, 3, 0, 2].

import { max } from 'd3-array';
import { plural } from '../../../core/text/format.ts';
import { MAX_SIZE, type Square } from '../rules/puzzle.ts';
import { quote, UserError } from '../../../core/user-error.ts';
import {
  Confidence,
  MIN_RELIABLE_SIZE,
  type Candidate,
  type CandidateFinder,
  type ParsedBoard,
} from './board.ts';
import { createTooLargeError } from './errors.ts';
import { INNERMOST_BRACKETS } from './lines.ts';
import { parseAlternatingPairs } from './pair-lines.ts';
import { splitAtGaps, getRows, parseRuns, type ParsedRow, type TextRow } from './text-rows.ts';
import { inferBase, countDistinct, isConsecutive, isPermutation, memoize } from './sequences.ts';
import {
  isNumber,
  NO_QUEEN,
  parseNumbers,
  tokenize,
  replaceNullWords,
  getWording,
} from './tokens.ts';

/** Matches the number of a solution at the start of a line: "#1", "1)", "[1]" or "1.". */
const ORDINAL = /^\s*(#\d+|\d+\)|\[\d+\]|\d+\.(?=\s+\d+(?![.\d])))/;
const DASH_BEFORE_REMARK = /\s[-–—]\s+$/;
/** Matches four or more numbers that are joined by dashes or arrows, such as "1-3-0-2". */
const JOINED = /\b\d\d?( ?-> ?| - |-)\d\d?(\1\d\d?){2,}\b/;

interface List {
  rows: TextRow[];
  columns: number[];
  note?: string;
}

/** True if the list has each column once, and is long enough for that not to be chance. */
const isFullList = (columns: number[]) =>
  columns.length >= MIN_RELIABLE_SIZE && isPermutation(columns);

/** True if the list itself shows whether it counts from 0 or 1, and no column is too large. */
export const isUnambiguousList = (columns: number[]): boolean =>
  inferBase(columns) !== undefined && columns.every((col) => col <= columns.length);

/**
 * Converts a list to a board, or to an error. `usualBase` is the number from which the text's other
 * lists count. It is used if this list does not show its own.
 */
function parseList(found: List, usualBase?: number): Candidate['result'] {
  const { columns } = found;
  const [{ line }] = found.rows;
  let { note } = found;
  const n = columns.length;
  const list = `The list of columns on line ${line}`;
  if (n > MAX_SIZE) return createTooLargeError(`${list} has ${n} entries`);
  const outside = columns.find((col) => col > n || col < NO_QUEEN);
  if (outside !== undefined)
    return new UserError(
      `${list} contains ${quote(`${outside}`)}, which is off a board of ${plural(n, 'row')}.`,
    );
  const hasZero = columns.includes(0);
  let base = inferBase(columns);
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
      `${list} is ambiguous: it contains ${hasZero ? `both 0 and ${n}` : `neither 0 nor ${n}`}, so it could count from 0 or from 1. ${advice}`,
    );
  }
  return createBoard({ ...found, note }, base);
}

function createBoard({ rows: [{ line }], columns, note }: List, base: number): ParsedBoard {
  const given = columns.flatMap((col, row): Square[] => (col < 0 ? [] : [[row, col - base]]));
  return { form: 'list', n: columns.length, line, given, blocked: [], note };
}

/**
 * Infers whether a program's lists count from 0 or from 1, assuming that they all count alike. Only
 * the longest lists are used, because shorter ones may be unfinished boards.
 */
function inferCommonBase(lists: List[]): number {
  const all = lists.map(({ columns }) => columns);
  const longest = max(all.filter(isUnambiguousList), ({ length }) => length);
  const long = all.filter(({ length }) => length >= MIN_RELIABLE_SIZE && length === longest);
  const countLists = (test: (columns: number[]) => boolean) => long.filter(test).length;
  const fromOne = countLists((list) => list.includes(list.length));
  const fromZero = countLists((list) => list.includes(0));
  // Counting from 0 is more usual, so counting from 1 needs a clear majority.
  return fromOne > 2 * fromZero ? 1 : 0;
}

function createCandidates(lists: List[], keepInvalid: boolean): Candidate[] {
  const base = inferCommonBase(lists);
  const fullLists = lists.map(({ columns }) => columns).filter(isFullList);
  const bases = fullLists.map(inferBase);
  const usualBase = countDistinct(bases) === 1 ? bases[0] : undefined;
  const sizes = new Set(fullLists.map(({ length }) => length));
  return lists.map((list) => {
    const { rows, columns } = list;
    const n = columns.length;
    const fits =
      n >= MIN_RELIABLE_SIZE &&
      columns.every((col) => col <= n) &&
      !columns.every((col) => col === 0 || col === 1);
    const isKept =
      keepInvalid && n >= MIN_RELIABLE_SIZE - 1 && n <= MAX_SIZE && (fits || sizes.has(n));
    const result = isKept ? createBoard(list, base) : parseList(list, usualBase);
    if (fits || sizes.has(n)) return { rows, confidence: Confidence.high, result };
    const isCount = n === 1 && result instanceof UserError;
    if (isCount || followsWord(rows[0])) return { rows, confidence: Confidence.lowest, result };
    return { rows, confidence: n > 1 ? Confidence.medium : Confidence.low, result };
  });
}

function parseColumns(text: string): number[] | undefined {
  const tokens = tokenize(replaceNullWords(text));
  return tokens.length && tokens.every(isNumber) ? tokens.map(Number) : undefined;
}

/** True if a word comes right before the values, with no colon, as in "Solution 1 2 4 1 3". */
const followsWord = ({ text, body }: TextRow) =>
  /\p{L}$/u.test(text.slice(0, text.lastIndexOf(body)));

/**
 * Parses the list of columns on a row. It may be in brackets, follow a title, or be joined by
 * dashes, by arrows or by nothing at all ("2413").
 */
export function parseListRow(row: TextRow): number[] | undefined {
  const { text, body, tokens } = row;
  const lists = text.match(INNERMOST_BRACKETS)?.map(parseColumns);
  const bracketed = lists?.find((list) => list && list.length > 2);
  const joined = JOINED.exec(text)?.[0].match(/\d+/g)!.map(Number);
  if (bracketed || joined) return bracketed ?? joined;
  if (tokens.length === 1) {
    const digits = [...tokens[0]].map(Number);
    // "Solution 1: 2413" is a list, but "Solution 2413" is a title.
    const isAnnounced = !followsWord(row) && /^(solution)?$/.test(getWording(text));
    return isFullList(digits) && isAnnounced ? digits : undefined;
  }
  const columns = parseColumns(body.replace(ORDINAL, '').replace(DASH_BEFORE_REMARK, '')) ?? [];
  return columns.length >= (followsWord(row) ? MIN_RELIABLE_SIZE : 2) ? columns : undefined;
}

const warnAboutPairs = ({ body }: TextRow) =>
  parseAlternatingPairs(body) && 'The numbers were read as a list of columns, not as pairs.';

/** Finds the rows that each hold a list of columns, perhaps after the number of the solution. */
export const findLists: CandidateFinder = (rows, { keepInvalidLists }) =>
  createCandidates(
    parseRuns(rows, parseListRow).flatMap((run) => {
      const lists = run.map(({ value }) => value);
      const isNumbered =
        (run.length > 1 ? isConsecutive(lists.map(([first]) => first)) : followsWord(run[0].row)) &&
        countDistinct(lists.map(({ length }) => length)) === 1 &&
        lists.filter((list) => isFullList(list.slice(1))).length > lists.filter(isFullList).length;
      const note = isNumbered
        ? 'The first number was read as a label, not as a column.'
        : undefined;
      return run.map(({ row, value }) => ({
        rows: [row],
        columns: isNumbered ? value.slice(1) : value,
        note: note ?? warnAboutPairs(row),
      }));
    }),
    keepInvalidLists,
  );

/** Matches a sentence whose number is a column, such as "Column 2" or "Queen goes to 2". */
const NAMES_A_COLUMN = /\b(col|column|position)\b|\bqueen\b\D{0,40}\b(to|at|in|on)\W{1,4}\d/i;

/** Returns the row's only number, if it stands alone or in a sentence about a column. */
function parseColumn({ text }: TextRow): number | undefined {
  const numbers = NAMES_A_COLUMN.test(text)
    ? parseNumbers(replaceNullWords(text))
    : parseColumns(text);
  const isColumn = numbers?.length === 1 && Number.isInteger(numbers[0]) && !/\b0\d\d/.test(text);
  return isColumn ? numbers[0] : undefined;
}

/** Removes a board size that comes before the columns, or a count that comes after them. */
function removeCount(rows: TextRow[], all: number[]): List {
  const withoutSize = all[0] === all.length - 1 ? all.slice(1) : [];
  const rest = [withoutSize, all.slice(0, -1)].find(isFullList);
  if (!rest) return { rows, columns: all };
  return isUnambiguousList(all)
    ? { rows, columns: all, note: 'Every number was read as a column, and none as a count.' }
    : { rows, columns: rest, note: 'One number was read as a count, not as a column.' };
}

const hasNumber = ({ row }: ParsedRow<number>) => /\d/.test(row.text);

/**
 * Joins numbers on separate lines into a list. It ignores "None" before or after a list that is
 * complete without it.
 */
function joinColumns(part: ParsedRow<number>[]): List {
  const areNumbers = part.map(hasNumber);
  const all = part.map(({ value }) => value);
  const columns = all.slice(areNumbers.indexOf(true), areNumbers.lastIndexOf(true) + 1);
  const note = 'A line with no number was ignored, and not read as an empty row.';
  return columns.length < all.length && isUnambiguousList(columns)
    ? { rows: getRows(part), columns, note }
    : removeCount(getRows(part), all);
}

/** Finds the lists that are written with one number on each line. */
export const findVerticalLists: CandidateFinder = (rows, { keepInvalidLists }) =>
  createCandidates(
    parseRuns(
      rows,
      memoize(({ text }) => text, parseColumn),
      ({ row }) => getWording(row.text),
    ).flatMap((run) => {
      // Python prints "None" for a function that returns nothing.
      if (run.length < MIN_RELIABLE_SIZE && !run.some(hasNumber)) return [];
      const getColumns = (part: typeof run) => part.map(({ value }) => value);
      const parts = splitAtGaps(run);
      const areSeparateLists =
        parts.some((part) => isFullList(getColumns(part))) && !isPermutation(getColumns(run));
      return (areSeparateLists ? parts : [run]).map(joinColumns);
    }),
    keepInvalidLists,
  );
