// These functions look for patterns in a program's source. A pattern cannot prove a verdict. It only
// helps to tell what a program is for, or turns a verdict into `unsure`.
import { range } from 'd3-array';
import { MAX_SIZE } from '../../../problems/queens/rules/puzzle.ts';
import { inReadingOrder } from '../../../problems/queens/rules/search.ts';
import { transpose, type ReportedBoard } from '../outputs/reported-board.ts';

/**
 * This matches "queen" in several languages, the chess symbols, and a string such as "Q" or ".Q..".
 */
const MENTIONS_QUEEN =
  /queen|\bnq|reina|rainha|regin[ae]|reine|damen?\b|ферз|皇后|クイーン|퀸|[♛♕]/i;
const QUEEN_SYMBOL = /["'`][ .]*Q[ .]*["'`]/;
/** This matches a name or a number, with an optional index, such as `row` or `board[i - 1]`. */
const OPERAND = String.raw`[\w.$]+(?:\[[\w +-]{1,20}\])?`;

/** The ways in which programs test a diagonal. */
const DIAGONAL_TESTS = [
  // abs(a - b) == c - d, in either order.
  String.raw`abs\([^\n]{1,60}\)\s*(?:[=!]==?(?!=|\s*\d)|(?:not )?in\b)|[a-z\])]\s*[=!]==?\s*(?:\w+\.)?abs\(`,
  // a - b == c - d, or the same with sums.
  String.raw`[-+]\s*${OPERAND}\s*\)?\s*[=!]==?\s*\(?\s*${OPERAND}\s*[-+]`,
  // Both the sum and the difference of the same two values.
  String.raw`(?<![\w.$])(${OPERAND})\s*([-+])\s*([a-z]${OPERAND}|[a-z])[^]{0,300}?\1\s*(?!\2)[-+]\s*\3`,
  // A bit mask that moves by one column.
  String.raw`(?:\|[^\n]{1,30}\)\s*>>>?|[|+][^\n]{1,30}\)\s*<<)\s*1\b`,
].map((test) => new RegExp(test, 'i'));

const COMMENT = /(^|\s)(#|\/\/) .*|\/\*[^]*?\*\//gm;

export function testsDiagonals(source: string): boolean {
  const code = source.replace(COMMENT, '');
  return DIAGONAL_TESTS.some((test) => test.test(code));
}

const UNCONDITIONAL_LOOP = /\bwhile\s*\(?\s*(?:true|1)\s*[):]|\bfor\s*\([^;\n]*;\s*;/i;

export const hasUnconditionalLoop = (source: string): boolean => UNCONDITIONAL_LOOP.test(source);

export const usesRandomness = (source: string): boolean =>
  /\brandom\b/.test(source.replace(COMMENT, ''));

const OTHER_PIECE = /bishop|knight|\b(rook|king)s?\b/i;
/** Both sides compare a difference, as in `abs(a - b) == c - d`. */
const EQUAL_DIFFERENCES = new RegExp(
  [
    String.raw`abs\([^\n]{1,60}-[^\n]{1,60}\)\s*[=!]==?\s*\(?\s*(?:(?:\w+\.)?abs\(|(?:${OPERAND}|len\(\w+\))\s*-)`,
    String.raw`-\s*${OPERAND}\s*\)?\s*[=!]==?\s*(?:\w+\.)?abs\(`,
    String.raw`-\s*${OPERAND}\s*\)?\s*[=!]==?\s*\(?\s*${OPERAND}\s*-\s*[a-z]`,
  ].join('|'),
  'i',
);

/** This matches the distance between two rows, such as `row - i`, but not `a[j] - a[i]`. */
const DISTANCE = String.raw`\b(?:\w+|len\(\w+\)|\w\.size\(\))\s*-\s*[a-z_]\w*(?![\w[(])`;
const COMPARES_DISTANCE = new RegExp(
  String.raw`[=!]==?\s*(?:\w+\.)?(?:abs)?\(?\s*(?:\w+\.)?${DISTANCE}|${DISTANCE}\s*\)?\s*[=!]=`,
  'i',
);

const hasUsualDiagonalTest = (source: string) =>
  source
    .replace(COMMENT, '')
    .split('\n')
    .some((line) => EQUAL_DIFFERENCES.test(line) && COMPARES_DISTANCE.test(line));

/** These problems have queens with other rules, such as queens that also move like knights. */
const VARIANT = /amazon|knight|(super|semi)[ _-]?queen|torus|toroidal/i;
const BOARD_WORDS = /board|diag|\b(col(umn)?|row)s?\b/i;

export const namesVariantOfQueens = (source: string): boolean => VARIANT.test(source);

/** False for a program that may be about plain numbers, such as one that lists permutations with a rule. */
export const speaksOfBoard = (source: string): boolean =>
  BOARD_WORDS.test(source) || hasUsualDiagonalTest(source);

/**
 * How clearly a program's text suggests the queens. It is `certain` if it names them, or draws a "Q" and
 * tests diagonals. Their usual test of the diagonals alone is `strong`, and so is their name beside that
 * of a variant. A `weak` sign is common in other problems too.
 */
export type SignOfQueens = 'certain' | 'strong' | 'weak';

export function findSignOfQueens(source: string): SignOfQueens | undefined {
  if (MENTIONS_QUEEN.test(source)) return namesVariantOfQueens(source) ? 'strong' : 'certain';
  if (OTHER_PIECE.test(source) || namesVariantOfQueens(source)) return undefined;
  const hasUsualTest = hasUsualDiagonalTest(source);
  const hasTest = hasUsualTest || testsDiagonals(source);
  const drawsQueens = QUEEN_SYMBOL.test(source);
  if (hasTest && drawsQueens) return 'certain';
  if (hasUsualTest) return 'strong';
  return hasTest || drawsQueens ? 'weak' : undefined;
}

export const looksLikeQueens = (source: string): boolean => !!findSignOfQueens(source);

/**
 * Returns the digits of a board in each way that it could be written: as a list of columns, as
 * pairs and as a grid, by rows or by columns, and counted from 0 or from 1.
 */
function listSpellings({ n, queens }: ReportedBoard): string[] {
  return [queens, transpose(queens)].map(inReadingOrder).flatMap((squares) => [
    ...[0, 1].flatMap((base) => [
      squares.map(([, col]) => col + base).join(''),
      squares.map(([row, col]) => `${row + base}${col + base}`).join(''),
    ]),
    squares
      .map(([, col]) =>
        range(n)
          .map((at) => Number(at === col))
          .join(''),
      )
      .join(''),
  ]);
}

/**
 * Returns true if a program's source contains one of its solutions, as digits or as it is printed.
 */
export function hasWrittenAnswers(
  { source, output }: { source: string; output: string },
  solutions: ReportedBoard[],
): boolean {
  // A grid such as ".Q.." becomes "0100", and all punctuation is dropped.
  const digits = source.replaceAll('Q', '1').replaceAll('.', '0').replace(/\D/g, '');
  const lines = output.split('\n', (solutions.at(-1)?.line ?? 0) + MAX_SIZE);
  const isPrintedFormInSource = ({ n, line, isGrid }: ReportedBoard) =>
    !!line &&
    lines
      .slice(line - 1, isGrid ? line - 1 + n : line)
      .every((text) => source.includes(text.trim()));
  return solutions.some(
    (board) =>
      isPrintedFormInSource(board) ||
      listSpellings(board).some((spelling) => digits.includes(spelling)),
  );
}
