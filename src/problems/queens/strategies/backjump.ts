import { listing } from '../listings/backjump.ts';
import type { Board } from '../rules/board.ts';
import type { Attack, CheckEvent } from '../rules/events.ts';
import { allColumns as allRows, columnsIn as rowsIn, type Mask } from '../rules/masks.ts';
import { lineBetween } from '../rules/puzzle.ts';
import { GROUPS, type QueensStrategy, type Solving } from './strategy.ts';

/**
 * Checks a square, and puts its topmost attacker's row in `blames`, for the conflict set. A blocked
 * square or a given queen adds nothing, since no backjump can change those.
 */
function checkAndBlame(board: Board, row: number, col: number): CheckEvent {
  if (board.isBlocked(row, col))
    return { type: 'check', row, col, safe: false, reason: 'blocked', blames: [] };
  const attacks = (other: number) =>
    board.queens[other] === col || Math.abs(board.queens[other] - col) === Math.abs(other - row);
  const given = board.puzzle.given.find(([other]) => attacks(other));
  let other = given?.[0] ?? 0;
  while (!given && other < row && !attacks(other)) other++;
  if (other === row) return { type: 'check', row, col, safe: true, blames: [] };
  const by = [other, board.queens[other]] as const;
  const reason = lineBetween(by, [row, col]) as Attack;
  return { type: 'check', row, col, safe: false, reason, by, blames: given ? [] : [other] };
}

/** Prosser's conflict-directed backjumping (1993). Returns the conflict set, as a bit mask of rows. */
function* solve(board: Board): Solving<Mask> {
  if (board.isFull()) {
    yield { type: 'solution', queens: [...board.queens] };
    // A solution blames every row, so that no backjump skips another solution.
    return allRows(board.n);
  }
  const row = board.topEmptyRow();
  let conflictSet = 0;
  for (let col = 0; col < board.n; col++) {
    const check = checkAndBlame(board, row, col);
    yield check;
    for (const other of check.blames!) conflictSet |= 1 << other;
    if (!check.safe) continue;
    board.place(row, col);
    yield { type: 'place', row, col, cause: 'safe' };
    const below = yield* solve(board);
    board.remove(row);
    const returned = { rows: rowsIn(below) };
    if (!(below & (1 << row))) {
      yield { type: 'backtrack', row, col, returned, skipped: true };
      return below;
    }
    const others = below & ~(1 << row);
    yield { type: 'backtrack', row, col, returned, blames: rowsIn(others) };
    conflictSet |= others;
  }
  return conflictSet;
}

export const backjump: QueensStrategy = {
  id: 'backjump',
  name: 'Backjumping',
  group: GROUPS.checks,
  summary:
    'Blame each square on its earliest attacker, and jump from a dead end to the latest row blamed.',
  solve,
  listing,
  // It has no counter, and the search of a larger board would not fit in a recording.
  maxSizeForAll: 12,
};
