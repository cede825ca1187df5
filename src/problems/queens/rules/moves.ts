import { EMPTY, type Board } from './board.ts';
import { isOnBoard, plainName, type Square } from './puzzle.ts';

/** Returns why no depth-first search could place or remove this queen, if none could. */
export function findMoveError(
  { n, queens }: Board,
  latestRow: number | undefined,
  type: 'place' | 'backtrack',
  square: Square,
  name = plainName,
): string | undefined {
  const [row, col] = square;
  if (type === 'backtrack') {
    if (row === latestRow && queens[row] === col) return undefined;
    return `A queen is removed from ${name(square)}, which does not hold the latest one.`;
  }
  if (!isOnBoard(square, n))
    return `A queen is placed at ${name(square)}, which is not on the board.`;
  if (queens[row] === EMPTY) return undefined;
  return `A queen is placed at ${name(square)}, in a row that has one already.`;
}
