import { EMPTY, type Board } from './board.ts';
import { isOnBoard, plainName, type Square } from './puzzle.ts';

/** Why a queen cannot go on or come off in any depth-first search, however it picks its squares. */
export function errorInMove(
  { n, queens }: Board,
  latestRow: number | undefined,
  type: 'place' | 'backtrack',
  square: Square,
  name = plainName,
): string | undefined {
  const [row, col] = square;
  if (type === 'backtrack') {
    if (row === latestRow && queens[row] === col) return undefined;
    return `A queen is taken from ${name(square)}, which does not hold the latest one.`;
  }
  if (!isOnBoard(square, n))
    return `A queen is placed at ${name(square)}, which is not on the board.`;
  if (queens[row] === EMPTY) return undefined;
  return `A queen is placed at ${name(square)}, in a row that has one already.`;
}
