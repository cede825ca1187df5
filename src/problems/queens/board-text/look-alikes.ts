import { bisector } from 'd3-array';
import { UserError } from '../../../core/user-error.ts';
import { Certainty, TELLING_SIZE, type Find } from './board.ts';
import { countsColumns, type Row } from './rows.ts';
import { remembering, splitBefore } from './sequences.ts';
import { CHESS_SQUARE, isNumber, isPacked, tokensOf } from './tokens.ts';

/** Fewer lines like those of a grid may be its headings. */
const FEWEST_GRID_ROWS = 3;

function shapesOf(token: string): string[] {
  if (CHESS_SQUARE.test(token)) return ['a0'];
  return isPacked(token) && !isNumber(token) ? [...token] : [token.replace(/-?\d+/g, '0')];
}

/** How a row is written, whatever its values. */
function patternOf(text: string) {
  const tokens = tokensOf(text.replace(/[:=>]/g, ' $& '));
  const shapes = tokens.filter((token) => !/[:=>]/.test(token)).flatMap(shapesOf);
  return {
    shapes,
    kinds: new Set(shapes),
    words: tokens.map((token) => (/^(\p{L}{2,}|[:=>])$/u.test(token) ? token : '_')).join(' '),
    punctuation: text.replace(/[^,;|[\](){}]/g, ''),
  };
}

type Pattern = ReturnType<typeof patternOf>;

/** The same words or punctuation, or mostly the same kinds of token. Neighbours need less. */
function isLike(
  { shapes, words, punctuation }: Pattern,
  model: Pattern,
  isBeside: boolean,
): boolean {
  if (isBeside && words === model.words) return true;
  const hasCommas = isBeside && shapes.includes('0') && /[,;|]/.test(punctuation);
  if (punctuation === model.punctuation && (hasCommas || punctuation.length >= TELLING_SIZE))
    return true;
  const shared = shapes.filter((shape) => model.kinds.has(shape)).length;
  return shared > 1 && shared * 2 > Math.max(shapes.length, model.shapes.length);
}

interface Model {
  row: Row;
  isGrid: boolean;
}

/** A short list is no model, since a title is as likely to have its one or two commas. */
function modelsOf({ rows, result, certainty }: Find): Model[] {
  if (result instanceof UserError) return [];
  const least = result.form === 'pairs' ? Certainty.likely : Certainty.sure;
  return certainty < least ? [] : rows.map((row) => ({ row, isGrid: result.form === 'grid' }));
}

const isHeading = (row: Row) => countsColumns(row) && /\d[\s|\]]*$/.test(row.text);

/**
 * The rows that are written as the nearest board is, such as "NaN,2" or "2 0 3 x". Those of one
 * grid come together.
 */
export function lookAlikes(rest: Row[], boards: Find[]): Row[][] {
  const models = boards.flatMap(modelsOf);
  const byPlace = bisector(({ row }: Model) => row.place);
  const patternIn = remembering(
    ({ text }: Row) => text,
    ({ text }) => patternOf(text),
  );
  const alike = rest.flatMap((row) => {
    if (isHeading(row)) return [];
    const next = byPlace.left(models, row.place);
    const nearest = models.slice(Math.max(0, next - 1), next + 1);
    const model = nearest.find(({ row: other }) =>
      isLike(patternIn(row), patternIn(other), Math.abs(row.place - other.place) === 1),
    );
    return model ? { row, isGrid: model.isGrid } : [];
  });
  // The mistyped row of a grid may look like nothing, so one row may be missing.
  return splitBefore(alike, ({ row, isGrid }, part) => {
    const last = part.at(-1)!;
    return !isGrid || !last.isGrid || row.place > last.row.place + 2;
  })
    .filter((part) => !part[0].isGrid || part.length >= FEWEST_GRID_ROWS)
    .map((part) => part.map(({ row }) => row));
}
