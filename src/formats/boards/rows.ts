/** One row of a board, or a line that is something else. */
export interface Row {
  /** From 1, for messages. */
  line: number;
  text: string;
  tokens: string[];
}

const QUEENS = 'qx1■♛♕';
const EMPTIES = '.0-_□·–';
const BLOCKS = '*#';

export const isQueen = (cell: string): boolean => QUEENS.includes(cell);
export const isBlock = (cell: string): boolean => BLOCKS.includes(cell);
export const isCell = (cell: string): boolean => (QUEENS + EMPTIES + BLOCKS).includes(cell);

export const CHESS_SQUARE = /^[q♛♕]??(a[a-f]|[a-z])(\d+)$/;

const SEPARATORS = /[\s,;|[\](){}"'`“”‘’]+/;
const QUOTED = /["'“”‘’]([^"'“”‘’]*)["'“”‘’]/g;
/** Table borders, underlines and code fences. */
const DECORATION = /^\s*(`{3}.*|[-+=|:\s]*[+=][-+=|:\s]*|[\u2500-\u257f\s]+)$/;

function tokensOf(text: string): string[] {
  const tokens = text.toLowerCase().split(SEPARATORS).filter(Boolean);
  // Spreadsheets and NumPy write 1 as "1.0" or "1.".
  const allDecimal = tokens.length > 1 && tokens.every((token) => /^\d+\.0*$/.test(token));
  return allDecimal ? tokens.map((token) => token.split('.')[0]) : tokens;
}

export const cellsOf = ({ tokens }: Row): string[] => [...tokens.join('')];
export const isCells = (row: Row): boolean => cellsOf(row).every(isCell);
export const isNumbers = ({ tokens }: Row): boolean => tokens.every((token) => /^\d+$/.test(token));
export const isChess = ({ tokens }: Row): boolean =>
  tokens.every((token) => CHESS_SQUARE.test(token));

/** A line holds several rows when it is a list of lists, or a list of strings. */
function splitLine(text: string, line: number): Row[] {
  const strings = [...text.matchAll(QUOTED)].map(([, inner]) => inner);
  const quotesRows =
    strings.some((inner) => inner.trim().length > 1) && !tokensOf(text.replace(QUOTED, '')).length;
  return (quotesRows ? strings : text.split(/[\])}]/))
    .map((piece) => ({ line, text, tokens: tokensOf(piece) }))
    .filter(({ tokens }) => tokens.length);
}

function rowsOfLine(text: string, line: number): Row[] {
  const isBoardRow = (row: Row) => isCells(row) || isNumbers(row) || isChess(row);
  // "Solution 1: [1, 3, 0, 2]" and "board = [[…" carry their title on the same line.
  const untitled = splitLine(text.replace(/^\s*\p{L}{2}[^:=]*[:=]/u, ''), line);
  const holdsBoard =
    untitled.every(isBoardRow) && untitled.flatMap(({ tokens }) => tokens).length > 1;
  if (holdsBoard) return untitled;
  const rows = splitLine(text, line);
  return rows.every(isBoardRow) ? rows : [{ line, text, tokens: tokensOf(text) }];
}

/** Cuts text into rows, whatever its line ends, spacing, brackets and quotes. */
export function rowsOf(text: string): Row[] {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .split(/\r\n?|[\n\u0085\u2028\u2029]/)
    .flatMap((line, index) => (DECORATION.test(line) ? [] : rowsOfLine(line, index + 1)));
}
