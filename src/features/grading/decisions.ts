import { Board, squaresOfQueens } from '../../problems/queens/rules/board.ts';
import type { SolverEvent } from '../../problems/queens/rules/events.ts';
import { errorInMove } from '../../problems/queens/rules/moves.ts';
import {
  emptyPuzzle,
  hasAttack,
  isOnBoard,
  lineBetween,
  sameSquare,
  type SquareNamer,
} from '../../problems/queens/rules/puzzle.ts';
import {
  firstWrongDecision,
  type Habits,
  type WrongDecision,
} from '../../problems/queens/rules/referee.ts';
import type { Followed } from './followed.ts';

/** Each event with the board that it finds, for as long as a tree can show them. */
export function* replayed({ n, events }: Followed): Generator<[SolverEvent, Board, step: number]> {
  const board = Board.of(emptyPuzzle(n));
  const rows: number[] = [];
  // A call that never ends would have more children than can be drawn.
  const lengths = [0];
  for (const [index, event] of events.entries()) {
    const isMove = event.type === 'place' || event.type === 'backtrack';
    if (isMove && errorInMove(board, rows.at(-1), event.type, [event.row, event.col])) return;
    if (event.type === 'check' && !isOnBoard([event.row, event.col], n)) return;
    if (++lengths[rows.length] > 4 * n * n) return;
    yield [event, board, index + 1];
    if (event.type === 'backtrack') board.remove(rows.pop()!);
    if (event.type !== 'place') continue;
    board.place(event.row, event.col);
    lengths[rows.push(event.row)] = 0;
  }
}

/** Its direction, if it keeps to one, and whether it never walks into a row with no safe square. */
function habitsOf(followed: Followed): Habits {
  const directions = new Set<number>();
  const latest: (number | undefined)[] = [];
  let looksAhead = true;
  for (const [event, board] of replayed(followed)) {
    if (event.type === 'backtrack') latest.length = event.row + 1;
    if (event.type !== 'place') continue;
    const { row, col } = event;
    if (latest[row] !== undefined) directions.add(Math.sign(col - latest[row]));
    latest[row] = col;
    const after = looksAhead && board.copyWith(row, col);
    if (after && !after.isFull() && !after.options(after.topEmptyRow())) looksAhead = false;
  }
  const direction = ([1, -1] as const).find((way) => !directions.has(-way));
  return { looksAhead, direction };
}

/**
 * The first attacked queen that a search keeps. One that tests a queen only after she is on does
 * not keep those who come straight off, and one that tests only full boards shows nothing here.
 */
function firstKeptAttack(followed: Followed): WrongDecision | undefined {
  const { events } = followed;
  const attacks: (WrongDecision & { isKept: boolean; isLast: boolean })[] = [];
  for (const [event, board, step] of replayed(followed)) {
    if (event.type !== 'place') continue;
    const square = [event.row, event.col] as const;
    const by = squaresOfQueens(board.queens).find((queen) => lineBetween(queen, square));
    const isKept = events[step]?.type !== 'backtrack';
    const isLast = board.emptyRows().length === 1;
    if (by) attacks.push({ step, kind: 'attacked', square, by, message: '', isKept, isLast });
  }
  const takesBack = (isLast: boolean) => attacks.some((at) => !at.isKept && at.isLast === isLast);
  if (!takesBack(true)) return attacks[0];
  return takesBack(false) ? attacks.find(({ isKept }) => isKept) : undefined;
}

/** The first wrong decision, at the step that shows it best. */
export function wrongDecisionIn(followed: Followed, name?: SquareNamer): WrongDecision | undefined {
  const { n, events, isCutShort } = followed;
  const search = { ...emptyPuzzle(n), goal: 'all' } as const;
  const { looksAhead, direction } = habitsOf(followed);
  const judge = (habits: Habits) => firstWrongDecision(search, events, name, habits);
  const plain = judge({ looksAhead, isCutShort });
  // A search that passes over a square is judged again, more strictly, to find the first such square.
  // It is then held to its direction. It is no longer excused for looking ahead if it checks squares
  // one by one, or if it stops too early to have met a dead end.
  const comesFar = events.some((event) => event.type === 'place' && event.row >= n - 2);
  const cannotBeLookingAhead = !comesFar || events.some(({ type }) => type === 'check');
  const wrong =
    plain?.kind === 'passed over'
      ? judge({ looksAhead: looksAhead && !cannotBeLookingAhead, isCutShort, direction })
      : plain;
  if (!wrong?.square) return wrong;

  const { step, kind, square } = wrong;
  const [event, next] = [events[step - 1], events[step]];
  const isPlacedNext = next?.type === 'place' && sameSquare([next.row, next.col], square);
  // The referee blames an attacked queen only when a board with her on it is reported.
  if (kind === 'attacked' && events[step - 2]?.type !== 'check')
    return firstKeptAttack(followed) ?? wrong;
  if (
    kind === 'passed over' &&
    event?.type === 'check' &&
    !event.safe &&
    sameSquare([event.row, event.col], square)
  )
    return { ...wrong, kind: 'check' };
  if (kind === 'check' && wrong.by && isPlacedNext)
    return { ...wrong, kind: 'attacked', step: step + 1 };
  // A square is passed over just before the move that leaves it behind.
  const leavesIt =
    event?.type === 'place' || (event?.type === 'backtrack' && event.row !== square[0]);
  return kind === 'passed over' && leavesIt ? { ...wrong, step: step - 1 } : wrong;
}

/** A search that picks its own rows may leave squares out on grounds that the referee cannot see. */
export function isDoubtful(followed: Followed): boolean {
  for (const [event, board] of replayed(followed))
    if (event.type === 'place' && event.row !== board.topEmptyRow())
      return !!wrongDecisionIn(followed);
  return false;
}

/**
 * A search that only unwinds after its last solution was meant to stop there. If a flag stops it,
 * the open calls go on placing queens, but each new call returns at once.
 */
export function endingOnSolution(followed: Followed): Followed {
  const { events } = followed;
  const length = events.findLastIndex(({ type }) => type === 'solution') + 1;
  const last = events[length - 1];
  if (last?.type !== 'solution' || hasAttack(squaresOfQueens(last.queens))) return followed;
  const rest = events.slice(length);
  const goesDeeper = rest.some(
    ({ type }, at) => type === 'place' && rest[at + 1]?.type !== 'backtrack',
  );
  const hasStopped =
    rest.every(({ type }) => type === 'backtrack') ||
    (!goesDeeper && wrongDecisionIn(followed)?.kind === 'passed over');
  return hasStopped ? { ...followed, events: events.slice(0, length), isCutShort: true } : followed;
}
