import { group } from 'd3-array';
import type { Square } from '../rules/puzzle.ts';
import { inReadingOrder } from '../rules/search.ts';
import { withNote, type ReadBoard } from './board.ts';

const keyOf = (n: number, given: readonly Square[]) => `${n}: ${inReadingOrder(given).join(' ')}`;

/** Whether a list is its neighbouring grid, with the row for each column. */
const isTurned = (list?: ReadBoard, grid?: ReadBoard) =>
  grid?.form === 'grid' &&
  list !== undefined &&
  list.form !== 'grid' &&
  keyOf(grid.n, grid.given) ===
    keyOf(
      list.n,
      list.given.map(([row, col]) => [col, row]),
    );

/** Drops the boards that repeat others in another form, such as a list under each grid. */
export function withoutEchoes(boards: ReadBoard[]): ReadBoard[] {
  const alike = [...group(boards, ({ n, given }) => keyOf(n, given)).values()];
  const originals = new Set(
    alike.flatMap((same) => {
      const kept = same.find(({ form }) => form === 'grid') ?? same[0];
      return same.filter(({ form }) => form === kept.form);
    }),
  );
  const rest = boards.filter((board) => originals.has(board));
  return rest.flatMap((board, at) => {
    const neighbours = [rest[at - 1], rest[at + 1]];
    if (neighbours.some((grid) => isTurned(board, grid))) return [];
    return neighbours.some((list) => isTurned(list, board))
      ? withNote(
          board,
          'The list beside this grid was read as the same board, with the row for each column.',
        )
      : board;
  });
}
