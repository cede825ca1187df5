import { group } from 'd3-array';
import type { Square } from '../rules/puzzle.ts';
import { inReadingOrder } from '../rules/search.ts';
import { addNote, type ParsedBoard } from './board.ts';

const getBoardKey = (n: number, given: readonly Square[]) =>
  `${n}: ${inReadingOrder(given).join(' ')}`;

/** True if the list is the same board as the grid, but gives the row for each column. */
const isTransposed = (list?: ParsedBoard, grid?: ParsedBoard) =>
  grid?.form === 'grid' &&
  list !== undefined &&
  list.form !== 'grid' &&
  getBoardKey(grid.n, grid.given) ===
    getBoardKey(
      list.n,
      list.given.map(([row, col]) => [col, row]),
    );

/** Removes the boards that repeat another in a different format, such as a list under each grid. */
export function removeDuplicates(boards: ParsedBoard[]): ParsedBoard[] {
  const groups = [...group(boards, ({ n, given }) => getBoardKey(n, given)).values()];
  const originals = new Set(
    groups.flatMap((same) => {
      const kept = same.find(({ form }) => form === 'grid') ?? same[0];
      return same.filter(({ form }) => form === kept.form);
    }),
  );
  const rest = boards.filter((board) => originals.has(board));
  return rest.flatMap((board, index) => {
    const neighbours = [rest[index - 1], rest[index + 1]];
    if (neighbours.some((grid) => isTransposed(board, grid))) return [];
    return neighbours.some((list) => isTransposed(list, board))
      ? addNote(
          board,
          'The list beside this grid was read as the same board, with the row for each column.',
        )
      : board;
  });
}
