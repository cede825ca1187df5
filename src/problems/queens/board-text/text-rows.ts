import { greatest, group } from 'd3-array';
import { INNERMOST_BRACKETS, splitIntoLines } from './lines.ts';
import { isConsecutive, isPermutation, memoize, splitBefore } from './sequences.ts';
import { isKnownSymbol } from './symbols.ts';
import {
  extractBody,
  isNumber,
  isPackedSquares,
  isWord,
  parseNumbers,
  tokenize,
  getWording,
} from './tokens.ts';

/**
 * The unit of text that the parser works on. It is usually a whole line. If a line has several
 * lists or strings, such as `[[0, 1], [1, 0]]`, each of them is a row.
 */
export interface TextRow {
  text: string;
  /** The text without a title or remarks. */
  body: string;
  /** The text between the previous row and this one, if they are lists on the same line. */
  prefix?: string;
  /** The tokens of `body`. */
  tokens: string[];
  /** The line number, counted from 1. */
  line: number;
  /**
   * The row's position among all rows. Separators are not counted, so the rows on either side of
   * one have consecutive positions.
   */
  position: number;
  /** True if a blank line, a table border or the start of an outer list comes before the row. */
  afterGap: boolean;
  /**
   * True if the row has only dashes, stars or blanks, such as "----". It counts as a row of squares
   * if a grid needs one there. Otherwise it only separates other rows.
   */
  isSeparator: boolean;
}

type Segment = Pick<TextRow, 'text' | 'prefix' | 'afterGap'>;

export const STRINGS = /"[^"]*"|'[^']*'/g;
/** Matches a board in chess's FEN notation, such as "1Q2/3Q/Q3/2Q1". */
const FEN = /(?<![\w/])[\dqkrbnp]{1,40}(\/[\dqkrbnp]{1,40}){2,40}(?![\w/])/i;
/** Matches four or more small numbers with the same separator, such as "1 3 0 2". */
const EVENLY_SPACED = /\b\d\d?( |, ?)\d\d?(\1\d\d?){2,}\b/g;
const SEPARATOR = /^(-{3,}|_{3,}|\*{3,}|#{3,}|~{3,}|—{3,})?$/;

/** True for table borders, underlines and code fences, which are never squares. */
const isBorder = (line: string) =>
  /^\s*```/.test(line) ||
  (!/[^-+=|:\s\u2500-\u257f]/.test(line) && /[=\u2500-\u257f]|[+:]-|-[+:]/.test(line));

/** True if the line has blanks between bars, commas, quotes or brackets: it may be an empty row. */
const hasBlanks = (line: string) => /([|,;]).*\1|\t\t|["'[] +["'\]]/.test(line);

const toSegments = (texts: string[], afterGap: boolean): Segment[] =>
  texts.map((text, at) => ({ text, afterGap: afterGap && at === 0 }));

/** Splits a board in chess's FEN notation, which writes a run of empty squares as its length. */
function splitFen(line: string): Segment[] | undefined {
  const fen = FEN.exec(line)?.[0] ?? '';
  const ranks = fen.split('/');
  if (!/q/i.test(fen) && !ranks.every((rank) => Number(rank) === ranks.length)) return undefined;
  const expanded = ranks.map((rank) => rank.replace(/\d\d?/g, (run) => '.'.repeat(Number(run))));
  return toSegments(expanded, true);
}

/** Splits a list of strings into one segment per string, unless each is one square or number. */
function splitStrings(segment: Segment): Segment[] {
  const list = segment.text.slice(segment.text.indexOf('[') + 1);
  const strings = [...list.matchAll(STRINGS)].flatMap(({ 0: string, index }) => {
    const isKey = list[index + string.length] === ':';
    return isKey ? [] : string;
  });
  const isRow = (string: string) => {
    const tokens = tokenize(string);
    if (tokens.length > 1) return tokens.every(isKnownSymbol);
    // A lone symbol is a row if spaces pad it to one character for each string, plus two quotes.
    if (tokens.some(isKnownSymbol))
      return string.length === strings.length + 2 && / {2}/.test(string);
    return tokens.some(
      (token) => isPackedSquares(token) && (token.length === strings.length || !isNumber(token)),
    );
  };
  if (strings.length < 2 || !strings.some(isRow)) return [segment];
  return toSegments(strings, segment.afterGap || segment.text.includes('['));
}

/** Adds the first or last bracket to a list of lists that was copied without it. */
const addMissingBrackets = (line: string) =>
  line.replace(/^[^[\]]*\], ?\[/, '[$&').replace(/\], ?\[[^[\]]*$/, '$&]');

/** Splits a list of lists into one segment per inner list. The text around them is a title. */
function splitLists(line: string): Segment[] {
  const lists = [...line.matchAll(INNERMOST_BRACKETS)].filter(([list]) => {
    const tokens = tokenize(list);
    const holdsSeveral = tokens.length > 1 || tokens.some(isPackedSquares) || /,.*,/.test(list);
    const words = tokens.filter((token) => isWord(token) && /\p{L}/u.test(token));
    return holdsSeveral && words.length * 3 < Math.max(1, tokens.length);
  });
  const opensOuterList = lists.length > 0 && /[[({]$/.test(line.slice(0, lists[0].index).trimEnd());
  if (lists.length < 2 && !opensOuterList) return [{ text: line, afterGap: false }];
  let end = 0;
  return lists.map(({ 0: text, index }) => {
    const prefix = line.slice(end, index);
    end = index + text.length;
    return { text, prefix, afterGap: /[[({:=\p{L}]/u.test(prefix) };
  });
}

/** Splits a line that has several lists of columns and no brackets, as in "1 3 0 2 | 2 0 3 1". */
function splitSolutions(line: string): Segment[] | undefined {
  const texts: string[] = line.match(EVENLY_SPACED) ?? [];
  const areSolutions = texts
    .map(parseNumbers)
    .every((numbers) => isPermutation(numbers) && !isConsecutive(numbers));
  return texts.length > 1 && areSolutions && !/[[({]/.test(line)
    ? toSegments(texts, true)
    : undefined;
}

function splitLine(line: string): Segment[] {
  if (isBorder(line) || !(tokenize(line).length || hasBlanks(line))) return [];
  return (
    splitFen(line) ??
    splitSolutions(line) ??
    splitLists(addMissingBrackets(line)).flatMap(splitStrings)
  );
}

function parseSegment({ text, prefix, afterGap }: Segment): Omit<TextRow, 'line' | 'position'> {
  const body = extractBody(text);
  const tokens = tokenize(body);
  const isSeparator = body === text && SEPARATOR.test(tokens.join(''));
  return { text, body, prefix, tokens, afterGap, isSeparator };
}

/** Splits a text into rows, whichever line endings, brackets and quotes it uses. */
export function splitIntoRows(text: string): TextRow[] {
  const rows: TextRow[] = [];
  const parseLine = memoize(String, (line: string) => splitLine(line).map(parseSegment));
  let [position, isGap] = [0, false];
  splitIntoLines(text).forEach((line, index) => {
    const segments = parseLine(line);
    for (const { text, body, prefix, tokens, afterGap, isSeparator } of segments) {
      if (!isSeparator) position++;
      rows.push({
        text,
        body,
        prefix,
        tokens,
        isSeparator,
        position,
        line: index + 1,
        afterGap: afterGap || isGap,
      });
      isGap = false;
    }
    isGap = !segments.length;
  });
  return rows;
}

/** A row of text and the value that was parsed from it. */
export interface ParsedRow<T> {
  row: TextRow;
  value: T;
}

/**
 * Parses each row, and groups the results into runs of consecutive rows. A run ends at a row that
 * cannot be parsed, or where the style changes.
 */
export function parseRuns<T>(
  rows: TextRow[],
  parse: (row: TextRow) => T | undefined,
  getStyle: (entry: ParsedRow<T>) => unknown = () => '',
): ParsedRow<T>[][] {
  const entries: ParsedRow<T>[] = [];
  for (const row of rows) {
    const value = parse(row);
    if (value !== undefined) entries.push({ row, value });
  }
  return splitBefore(entries, (entry, run) => {
    const last = run.at(-1)!;
    return entry.row.position > last.row.position + 1 || getStyle(entry) !== getStyle(last);
  });
}

/** Splits a run at its gaps. A gap after every row is only double spacing, and is ignored. */
export function splitAtGaps<T extends { row: TextRow }>(run: T[]): T[][] {
  const parts = splitBefore(run, ({ row }) => row.afterGap);
  return parts.length === run.length ? [run] : parts;
}

/** True if the row has only values, with no title or remark. */
export const hasOnlyValues = ({ text, body }: TextRow): boolean => body === text;

/** True for column numbers such as "1 2 3 4". They may start again for boards side by side. */
export function isColumnHeading({ text }: TextRow): boolean {
  const numbers = parseNumbers(text);
  const continuesCount = (number: number, at: number) =>
    number === numbers[0] || number === numbers[at - 1] + 1;
  return numbers.length > 2 && numbers[1] > numbers[0] && numbers.every(continuesCount);
}

/** Returns the rows that have the most common words around their values (usually no words). */
export function keepCommonWording<T extends { row: TextRow }>(run: T[]): T[] {
  const byWording = group(run, ({ row }) =>
    hasOnlyValues(row) ? '' : getWording(row.text.replace(row.body, ' ')),
  );
  return greatest(byWording.values(), ({ length }) => length)!;
}

export const getRows = (entries: { row: TextRow }[]): TextRow[] => entries.map(({ row }) => row);
