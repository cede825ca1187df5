import { bisector } from 'd3-array';
import { UserError } from '../../../core/user-error.ts';
import { Confidence, MIN_RELIABLE_SIZE, type Candidate } from './board.ts';
import { isColumnHeading, type TextRow } from './text-rows.ts';
import { memoize, splitBefore } from './sequences.ts';
import { CHESS_SQUARE, isNumber, isPackedSquares, tokenize } from './tokens.ts';

/** Fewer rows than this that resemble a grid may only be the grid's headings. */
const MIN_GRID_ROWS = 3;

/** Hides a token's value: every number becomes "0", and every chess square becomes "a0". */
function getShapes(token: string): string[] {
  if (CHESS_SQUARE.test(token)) return ['a0'];
  return isPackedSquares(token) && !isNumber(token) ? [...token] : [token.replace(/-?\d+/g, '0')];
}

/** Describes how a row is written, ignoring its values. */
function getPattern(text: string) {
  const tokens = tokenize(text.replace(/[:=>]/g, ' $& '));
  const shapes = tokens.filter((token) => !/[:=>]/.test(token)).flatMap(getShapes);
  return {
    shapes,
    kinds: new Set(shapes),
    words: tokens.map((token) => (/^(\p{L}{2,}|[:=>])$/u.test(token) ? token : '_')).join(' '),
    punctuation: text.replace(/[^,;|[\](){}]/g, ''),
  };
}

type Pattern = ReturnType<typeof getPattern>;

/**
 * True if two rows are written alike: they have the same words, the same punctuation, or mostly the
 * same kinds of token. The test is less strict for rows that are next to each other.
 */
function isSimilar(
  { shapes, words, punctuation }: Pattern,
  example: Pattern,
  isAdjacent: boolean,
): boolean {
  if (isAdjacent && words === example.words) return true;
  const hasCommas = isAdjacent && shapes.includes('0') && /[,;|]/.test(punctuation);
  if (punctuation === example.punctuation && (hasCommas || punctuation.length >= MIN_RELIABLE_SIZE))
    return true;
  const shared = shapes.filter((shape) => example.kinds.has(shape)).length;
  return shared > 1 && shared * 2 > Math.max(shapes.length, example.shapes.length);
}

/** A row of a parsed board, with which the unused rows are compared. */
interface Example {
  row: TextRow;
  isGrid: boolean;
}

/** A short list is not used as an example, because a title can also have one or two commas. */
function getExamples({ rows, result, confidence }: Candidate): Example[] {
  if (result instanceof UserError) return [];
  const minConfidence = result.form === 'pairs' ? Confidence.medium : Confidence.high;
  return confidence < minConfidence
    ? []
    : rows.map((row) => ({ row, isGrid: result.form === 'grid' }));
}

const isHeading = (row: TextRow) => isColumnHeading(row) && /\d[\s|\]]*$/.test(row.text);

/**
 * Finds the unused rows that are written like the nearest board, such as "NaN,2" or "2 0 3 x". They
 * are probably boards with a mistake. The rows of one grid are returned as one group.
 */
export function findSimilarRows(unused: TextRow[], boards: Candidate[]): TextRow[][] {
  const examples = boards.flatMap(getExamples);
  const byPosition = bisector(({ row }: Example) => row.position);
  const getCachedPattern = memoize(
    ({ text }: TextRow) => text,
    ({ text }) => getPattern(text),
  );
  const similar = unused.flatMap((row) => {
    if (isHeading(row)) return [];
    const next = byPosition.left(examples, row.position);
    const nearest = examples.slice(Math.max(0, next - 1), next + 1);
    const example = nearest.find(({ row: other }) =>
      isSimilar(
        getCachedPattern(row),
        getCachedPattern(other),
        Math.abs(row.position - other.position) === 1,
      ),
    );
    return example ? { row, isGrid: example.isGrid } : [];
  });
  // A grid's mistyped row may resemble nothing, so a group may have a gap of one row.
  return splitBefore(similar, ({ row, isGrid }, part) => {
    const last = part.at(-1)!;
    return !isGrid || !last.isGrid || row.position > last.row.position + 2;
  })
    .filter((part) => !part[0].isGrid || part.length >= MIN_GRID_ROWS)
    .map((part) => part.map(({ row }) => row));
}
