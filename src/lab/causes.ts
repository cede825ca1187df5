import { range } from 'd3-array';
import type { Queens } from '../puzzle/board.ts';
import {
  attackingPairs,
  isOnBoard,
  lineBetween,
  sameSquare,
  type Pair,
  type Square,
} from '../puzzle/puzzle.ts';
import type { WrongDecision } from '../puzzle/referee.ts';
import type { Notation } from '../notation/notation.ts';
import { isRightWithout, replayed } from './decisions.ts';
import type { Followed } from './followed.ts';
import { keyOf, type ReportedBoard } from './outputs/printed-boards.ts';

// Each cause is worded to follow "a likely cause is that".

/** Enough to see a pattern in. */
const MOST_BOARDS = 2000;

/** What a test for attacks overlooks, from the attacks that it let through. */
function causeOfAttacks(pairs: Pair[], n: number): string | undefined {
  const lines = new Set(pairs.map((pair) => lineBetween(...pair)));
  const isDiagonal = [...lines].every((line) => line?.endsWith('diagonal'));
  const all = (holds: (a: number, b: number) => boolean, axis: number) =>
    pairs.length > 2 && pairs.every(([a, b]) => holds(a[axis], b[axis]));

  for (const [axis, word] of ['row', 'column'].entries()) {
    if (all((a, b) => Math.min(a, b) === 0, axis) && (lines.size > 1 || axis === 0))
      return `a loop in the test for attacks is one short, and never looks at the first ${word}`;
    if (all((a, b) => Math.abs(a - b) === 1, axis) && lines.size > 1)
      return `a loop in the test for attacks is one short, and never looks at the ${word} just before`;
  }
  if (isDiagonal && all((a, b) => [a, b].some((col) => col === 0 || col === n - 1), 1))
    return 'the walk along a diagonal stops one square short of the edge';
  if (lines.size === 1 && isDiagonal)
    return `the diagonal that runs ${lines.has('diagonal') ? 'down to the right (↘)' : 'down to the left (↙)'} is never checked, or not in full`;
  if (all((a, b) => a === b, 1)) return 'the column is never checked';
  if (all((a, b) => a === b, 0)) return 'the row is never checked';
  if (all((a, b) => Math.abs(a - b) > 1, 0))
    return 'a new queen is checked against the last row only, or the last few, and not against all the rows before';
  return isDiagonal ? 'the diagonals are never checked, or not in full' : undefined;
}

/** `reported` is every board, and `invalid` those that are no solutions. */
export function causeOfBoards(
  reported: ReportedBoard[],
  invalid: ReportedBoard[],
  n: number,
): string | undefined {
  const keys = new Set(reported.slice(0, MOST_BOARDS).map(({ queens }) => keyOf(queens)));
  if (reported.length > (invalid.length ? 1 : 2) && keys.size === 1)
    return 'each solution is kept without a copy, so that the search goes on changing it';
  if (!invalid.length) return undefined;
  if (invalid.every(({ queens }) => queens.length === n - 1))
    return 'the search counts the board as full one row too early';
  if (invalid.every(({ queens }) => queens.length > n))
    return 'a queen is not always taken off again';
  const pairs = invalid.slice(0, MOST_BOARDS).flatMap(({ queens }) => [...attackingPairs(queens)]);
  // One bad board among right ones is too little to go on.
  const isPattern = invalid.length > 1 || pairs.length > 1;
  return pairs.length && isPattern ? causeOfAttacks(pairs, n) : undefined;
}

/** For an output that has all the solutions but those with a queen at one end of one row. */
export function causeOfMissing(
  missing: Queens[],
  valid: Set<string>,
  n: number,
): string | undefined {
  for (const row of [0, n - 1])
    for (const col of [n - 1, 0]) {
      const isNeverThere = ![...valid].some((key) => key.includes(keyOf([[row, col]])));
      if (missing.length && isNeverThere && missing.every((queens) => queens[row] === col))
        return `a loop is one short, and never tries the ${col ? 'last' : 'first'} square of the ${row ? 'last' : 'first'} row`;
    }
  return undefined;
}

/** Whether some grid of the program's has the first queen in every row. */
function hasSharedRows({ calls }: Followed): boolean {
  const [, second] = calls?.values() ?? [];
  return Object.values({ ...second?.outer, ...second?.locals, ...second?.args }).some((value) => {
    const [, row] = /^\[(\[[^[\]]*\])(?:, \1){3,}\]$/.exec(value) ?? [];
    return row && new Set(row.slice(1, -1).split(', ')).size > 1;
  });
}

/** Why a search leaves out a safe square. */
function causeOfPassingOver(
  followed: Followed,
  { step: wrongStep, square }: WrongDecision,
  notation: Notation,
): string {
  const { n } = followed;
  const [row, col] = square!;
  const placed: Square[] = [];
  const undone: Square[] = [];
  let hasSecondTry = false;
  let isBack = false;
  for (const [event, , step] of replayed(followed)) {
    if (event.type === 'place') {
      placed.push([event.row, event.col]);
      hasSecondTry ||= isBack;
    }
    if (event.type !== 'backtrack') continue;
    isBack = true;
    if (step <= wrongStep) undone.push([event.row, event.col]);
  }
  if (row === n - 1 && placed.every(([other]) => other < row))
    return 'the search counts the board as full one row too early';
  const column = range(n).map((other): Square => [other, col]);
  if ((col === 0 || col === n - 1) && isRightWithout(followed, column))
    return `a loop is one short, and never tries the ${col ? 'last' : 'first'} ${notation.colWord}`;
  const isRejected = followed.events[wrongStep - 1]?.type === 'check';
  if (!hasSecondTry && !isRejected && placed.length > 1)
    return 'a call returns as soon as its first queen fails, and does not go on with its loop';
  const left = undone.findLast((queen) => queen[0] < row && lineBetween(queen, square!));
  const ghost =
    left ??
    undone.findLast(
      (queen) => sameSquare(queen, square!) || (queen[0] > row && lineBetween(queen, square!)),
    );
  return ghost
    ? `the queen at ${notation.square(ghost)} was not fully taken off when her call returned`
    : 'the test for attacks rejects too much, or a loop ends too early';
}

function causeOfAccepting(followed: Followed): string | undefined {
  const pairs: Pair[] = [];
  for (const [event, board, step] of replayed(followed)) {
    if (event.type !== 'place' || pairs.length > MOST_BOARDS) continue;
    // A queen who comes straight off again may only have been put on to be tested.
    if (followed.events[step]?.type === 'backtrack') continue;
    const square = [event.row, event.col] as const;
    for (const queen of board.queens.entries())
      if (queen[1] >= 0 && lineBetween(queen, square)) pairs.push([queen, square]);
  }
  const isTurned = followed.conventions.fill === 'columns';
  const turn = ([row, col]: Square): Square => (isTurned ? [col, row] : [row, col]);
  return pairs.length > 1
    ? causeOfAttacks(
        pairs.map(([a, b]) => [turn(a), turn(b)]),
        followed.n,
      )
    : undefined;
}

export function causeOfDecision(
  followed: Followed,
  wrong: WrongDecision,
  notation: Notation,
): string | undefined {
  const { kind, square, by, step } = wrong;
  if (hasSharedRows(followed))
    return 'every row of the board is the same list, so that a queen goes into all of them';
  if (kind === 'move')
    return followed.events[step - 1].type === 'place' && isOnBoard(square!, followed.n)
      ? 'a queen is not taken off, or the “remove” line is not printed when she is'
      : undefined;
  if (!square) return undefined;
  if (kind === 'repeated')
    return 'the search does not go on past the square of a queen that comes off';
  return by ? causeOfAccepting(followed) : causeOfPassingOver(followed, wrong, notation);
}
