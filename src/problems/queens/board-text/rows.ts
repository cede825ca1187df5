import { greatest, group } from 'd3-array';
import { INNERMOST_BRACKETS, linesOf } from './lines.ts';
import { isCounting, isPermutation, remembering, splitBefore } from './sequences.ts';
import { isKnown } from './symbols.ts';
import { bodyOf, isNumber, isPacked, isWord, numbersIn, tokensOf, wordingOf } from './tokens.ts';

/** A line, or one of the lists or strings on a line that has several. */
export interface Row {
  text: string;
  /** The text without a title or remarks. */
  body: string;
  /** What stands before it on a line that has several rows. */
  lead?: string;
  /** Those of the body. */
  tokens: string[];
  /** From 1. */
  line: number;
  /** Its place among the rows. Rules are not counted, so rows on both sides are neighbours. */
  place: number;
  /** A blank line, a border or the start of an outer list comes before it. */
  afterGap: boolean;
  /** Dashes, stars or blanks alone: a row of squares where a grid needs one, and else a rule. */
  isRule: boolean;
}

type Piece = Pick<Row, 'text' | 'lead' | 'afterGap'>;

export const STRINGS = /"[^"]*"|'[^']*'/g;
const FEN = /(?<![\w/])[\dqkrbnp]{1,40}(\/[\dqkrbnp]{1,40}){2,40}(?![\w/])/i;
const EVENLY_SPACED = /\b\d\d?( |, ?)\d\d?(\1\d\d?){2,}\b/g;
const RULE = /^(-{3,}|_{3,}|\*{3,}|#{3,}|~{3,}|—{3,})?$/;

/** Table borders, underlines and code fences, which are never squares. */
const isBorder = (line: string) =>
  /^\s*```/.test(line) ||
  (!/[^-+=|:\s\u2500-\u257f]/.test(line) && /[=\u2500-\u257f]|[+:]-|-[+:]/.test(line));

/** Blanks between bars, commas, quotes or brackets may be a row with no queen. */
const hasBlanks = (line: string) => /([|,;]).*\1|\t\t|["'[] +["'\]]/.test(line);

const together = (texts: string[], afterGap: boolean): Piece[] =>
  texts.map((text, at) => ({ text, afterGap: afterGap && at === 0 }));

/** FEN writes a run of empty squares as its length. */
function splitFen(line: string): Piece[] | undefined {
  const fen = FEN.exec(line)?.[0] ?? '';
  const ranks = fen.split('/');
  if (!/q/i.test(fen) && !ranks.every((rank) => Number(rank) === ranks.length)) return undefined;
  const spelled = ranks.map((rank) => rank.replace(/\d\d?/g, (run) => '.'.repeat(Number(run))));
  return together(spelled, true);
}

/** A list of strings is a row for each, unless each is a single square or number. */
function splitStrings(piece: Piece): Piece[] {
  const list = piece.text.slice(piece.text.indexOf('[') + 1);
  const strings = [...list.matchAll(STRINGS)].flatMap(({ 0: string, index }) => {
    const isKey = list[index + string.length] === ':';
    return isKey ? [] : string;
  });
  const isRow = (string: string) => {
    const tokens = tokensOf(string);
    if (tokens.length > 1) return tokens.every(isKnown);
    if (tokens.some(isKnown)) return string.length === strings.length + 2 && / {2}/.test(string);
    return tokens.some((at) => isPacked(at) && (at.length === strings.length || !isNumber(at)));
  };
  if (strings.length < 2 || !strings.some(isRow)) return [piece];
  return together(strings, piece.afterGap || piece.text.includes('['));
}

/** A list of lists that was copied carelessly may lack its first or last brackets. */
const withEnds = (line: string) =>
  line.replace(/^[^[\]]*\], ?\[/, '[$&').replace(/\], ?\[[^[\]]*$/, '$&]');

/** A list of lists is a row for each. What stands around them is a title. */
function splitLists(line: string): Piece[] {
  const lists = [...line.matchAll(INNERMOST_BRACKETS)].filter(([list]) => {
    const tokens = tokensOf(list);
    const holdsSeveral = tokens.length > 1 || tokens.some(isPacked) || /,.*,/.test(list);
    const words = tokens.filter((token) => isWord(token) && /\p{L}/u.test(token));
    return holdsSeveral && words.length * 3 < Math.max(1, tokens.length);
  });
  const opensOuterList = lists.length > 0 && /[[({]$/.test(line.slice(0, lists[0].index).trimEnd());
  if (lists.length < 2 && !opensOuterList) return [{ text: line, afterGap: false }];
  let end = 0;
  return lists.map(({ 0: text, index }) => {
    const lead = line.slice(end, index);
    end = index + text.length;
    return { text, lead, afterGap: /[[({:=\p{L}]/u.test(lead) };
  });
}

/** Lists of columns can share a line with no brackets, if something else stands between them. */
function splitSolutions(line: string): Piece[] | undefined {
  const texts: string[] = line.match(EVENLY_SPACED) ?? [];
  const areSolutions = texts.map(numbersIn).every((at) => isPermutation(at) && !isCounting(at));
  return texts.length > 1 && areSolutions && !/[[({]/.test(line)
    ? together(texts, true)
    : undefined;
}

function piecesOverlay(line: string): Piece[] {
  if (isBorder(line) || !(tokensOf(line).length || hasBlanks(line))) return [];
  return splitFen(line) ?? splitSolutions(line) ?? splitLists(withEnds(line)).flatMap(splitStrings);
}

function readPiece({ text, lead, afterGap }: Piece): Omit<Row, 'line' | 'place'> {
  const body = bodyOf(text);
  const tokens = tokensOf(body);
  const isRule = body === text && RULE.test(tokens.join(''));
  return { text, body, lead, tokens, afterGap, isRule };
}

/** Cuts text into rows, whatever its line ends, brackets and quotes. */
export function rowsOf(text: string): Row[] {
  const rows: Row[] = [];
  const readLine = remembering(String, (line: string) => piecesOverlay(line).map(readPiece));
  let [place, isGap] = [0, false];
  linesOf(text).forEach((line, index) => {
    const pieces = readLine(line);
    for (const { text, body, lead, tokens, afterGap, isRule } of pieces) {
      if (!isRule) place++;
      rows.push({
        text,
        body,
        lead,
        tokens,
        isRule,
        place,
        line: index + 1,
        afterGap: afterGap || isGap,
      });
      isGap = false;
    }
    isGap = !pieces.length;
  });
  return rows;
}

/** A row and what was read from it. */
export interface Entry<T> {
  row: Row;
  value: T;
}

/** The runs of neighbouring rows from which something can be read, and whose style is the same. */
export function runsOf<T>(
  rows: Row[],
  read: (row: Row) => T | undefined,
  styleOf: (entry: Entry<T>) => unknown = () => '',
): Entry<T>[][] {
  const entries: Entry<T>[] = [];
  for (const row of rows) {
    const value = read(row);
    if (value !== undefined) entries.push({ row, value });
  }
  return splitBefore(entries, (entry, run) => {
    const last = run.at(-1)!;
    return entry.row.place > last.row.place + 1 || styleOf(entry) !== styleOf(last);
  });
}

/** The parts of a run between gaps. A gap after every row is only double spacing. */
export function paragraphsOf<T extends { row: Row }>(run: T[]): T[][] {
  const parts = splitBefore(run, ({ row }) => row.afterGap);
  return parts.length === run.length ? [run] : parts;
}

/** Whether a row has values alone, with no title or remark. */
export const isBare = ({ text, body }: Row): boolean => body === text;

/** Numbers that count columns, once or for each of several boards side by side. */
export function countsColumns({ text }: Row): boolean {
  const numbers = numbersIn(text);
  const counts = (number: number, at: number) =>
    number === numbers[0] || number === numbers[at - 1] + 1;
  return numbers.length > 2 && numbers[1] > numbers[0] && numbers.every(counts);
}

/** The entries that have the commonest words around their values, which is mostly none. */
export function inUsualWords<T extends { row: Row }>(run: T[]): T[] {
  const alike = group(run, ({ row }) =>
    isBare(row) ? '' : wordingOf(row.text.replace(row.body, ' ')),
  );
  return greatest(alike.values(), ({ length }) => length)!;
}

export const rowsIn = (entries: { row: Row }[]): Row[] => entries.map(({ row }) => row);
