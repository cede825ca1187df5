import { Board, squaresOfQueens } from '../../../problems/queens/rules/board.ts';
import type { SolverEvent } from '../../../problems/queens/rules/events.ts';
import { findMoveError } from '../../../problems/queens/rules/moves.ts';
import {
  emptyPuzzle,
  hasAttack,
  isOnBoard,
  lineBetween,
  sameSquare,
  type SquareNamer,
} from '../../../problems/queens/rules/puzzle.ts';
import {
  findFirstWrongDecision,
  type ValidationOptions,
  type WrongDecision,
} from '../../../problems/queens/rules/validator.ts';
import type { StudentSearch } from './student-search.ts';

/**
 * Yields each event with the board as it was before the event. It stops at the first event that a
 * tree cannot show.
 */
export function* replayEvents({
  n,
  events,
}: StudentSearch): Generator<[SolverEvent, Board, step: number]> {
  const board = Board.of(emptyPuzzle(n));
  const rows: number[] = [];
  // This counts the events of each open call, because a call that never ends would have more
  // children than can be drawn.
  const lengths = [0];
  for (const [index, event] of events.entries()) {
    const isMove = event.type === 'place' || event.type === 'backtrack';
    if (isMove && findMoveError(board, rows.at(-1), event.type, [event.row, event.col])) return;
    if (event.type === 'check' && !isOnBoard([event.row, event.col], n)) return;
    if (++lengths[rows.length] > 4 * n * n) return;
    yield [event, board, index + 1];
    if (event.type === 'backtrack') board.remove(rows.pop()!);
    if (event.type !== 'place') continue;
    board.place(event.row, event.col);
    lengths[rows.push(event.row)] = 0;
  }
}

/**
 * Infers the search's options: the direction of its loop, if that never changes, and whether it
 * looks ahead, which means that it never enters a row with no safe square.
 */
function inferOptions(search: StudentSearch): ValidationOptions {
  const directions = new Set<number>();
  const latest: (number | undefined)[] = [];
  let looksAhead = true;
  for (const [event, board] of replayEvents(search)) {
    if (event.type === 'backtrack') latest.length = event.row + 1;
    if (event.type !== 'place') continue;
    const { row, col } = event;
    if (latest[row] !== undefined) directions.add(Math.sign(col - latest[row]));
    latest[row] = col;
    const after = looksAhead && board.copyWith(row, col);
    if (after && !after.isFull() && !after.domain(after.topEmptyRow())) looksAhead = false;
  }
  const direction = ([1, -1] as const).find((way) => !directions.has(-way));
  return { looksAhead, direction };
}

/**
 * Finds the first attacked queen that a search keeps. Some searches place a queen and test it
 * afterwards, so a queen that they remove at once does not count. For a search that tests only full
 * boards, the result is undefined.
 */
function findFirstKeptAttack(search: StudentSearch): WrongDecision | undefined {
  const { events } = search;
  const attacks: (WrongDecision & { isKept: boolean; isLast: boolean })[] = [];
  for (const [event, board, step] of replayEvents(search)) {
    if (event.type !== 'place') continue;
    const square = [event.row, event.col] as const;
    const by = squaresOfQueens(board.queens).find((queen) => lineBetween(queen, square));
    const isKept = events[step]?.type !== 'backtrack';
    const isLast = board.emptyRows().length === 1;
    if (by) attacks.push({ step, kind: 'attacked', square, by, message: '', isKept, isLast });
  }
  const removesAtOnce = (isLast: boolean) =>
    attacks.some((at) => !at.isKept && at.isLast === isLast);
  if (!removesAtOnce(true)) return attacks[0];
  return removesAtOnce(false) ? attacks.find(({ isKept }) => isKept) : undefined;
}

/** Finds the first wrong decision, and the step that shows it most clearly. */
export function findWrongDecision(
  search: StudentSearch,
  name?: SquareNamer,
): WrongDecision | undefined {
  const { n, events, isTruncated } = search;
  const puzzle = { ...emptyPuzzle(n), goal: 'all' } as const;
  const { looksAhead, direction } = inferOptions(search);
  const validate = (options: ValidationOptions) =>
    findFirstWrongDecision(puzzle, events, name, options);
  const lenient = validate({ looksAhead, isTruncated });
  // A search that skips a square is validated again, more strictly, to find the first such square.
  // This time it must keep to its direction. Looking ahead is no excuse if it checks squares one by
  // one, or if it stops too early to have met a dead end.
  const goesDeep = events.some((event) => event.type === 'place' && event.row >= n - 2);
  const cannotBeLookingAhead = !goesDeep || events.some(({ type }) => type === 'check');
  const wrong =
    lenient?.kind === 'passed over'
      ? validate({ looksAhead: looksAhead && !cannotBeLookingAhead, isTruncated, direction })
      : lenient;
  if (!wrong?.square) return wrong;

  const { step, kind, square } = wrong;
  const [event, next] = [events[step - 1], events[step]];
  const isPlacedNext = next?.type === 'place' && sameSquare([next.row, next.col], square);
  // The validator reports an attacked queen only once a board with that queen is reported, so there
  // may be an earlier one.
  if (kind === 'attacked' && events[step - 2]?.type !== 'check')
    return findFirstKeptAttack(search) ?? wrong;
  if (
    kind === 'passed over' &&
    event?.type === 'check' &&
    !event.safe &&
    sameSquare([event.row, event.col], square)
  )
    return { ...wrong, kind: 'check' };
  if (kind === 'check' && wrong.by && isPlacedNext)
    return { ...wrong, kind: 'attacked', step: step + 1 };
  // A skipped square is shown just before the move that goes past it.
  const leavesIt =
    event?.type === 'place' || (event?.type === 'backtrack' && event.row !== square[0]);
  return kind === 'passed over' && leavesIt ? { ...wrong, step: step - 1 } : wrong;
}

/**
 * Returns true if a search picks its own rows and seems to make a wrong decision. Such a search may
 * skip squares for reasons that the validator cannot see.
 */
export function mayBeMisjudged(search: StudentSearch): boolean {
  for (const [event, board] of replayEvents(search))
    if (event.type === 'place' && event.row !== board.topEmptyRow())
      return !!findWrongDecision(search);
  return false;
}

/**
 * Drops the events after the last solution if the search only unwinds from there, since it was
 * meant to stop. If a flag stops it, the open calls still place queens, but each new call returns
 * at once.
 */
export function trimAfterLastSolution(search: StudentSearch): StudentSearch {
  const { events } = search;
  const length = events.findLastIndex(({ type }) => type === 'solution') + 1;
  const last = events[length - 1];
  if (last?.type !== 'solution' || hasAttack(squaresOfQueens(last.queens))) return search;
  const rest = events.slice(length);
  const goesDeeper = rest.some(
    ({ type }, at) => type === 'place' && rest[at + 1]?.type !== 'backtrack',
  );
  const hasStopped =
    rest.every(({ type }) => type === 'backtrack') ||
    (!goesDeeper && findWrongDecision(search)?.kind === 'passed over');
  return hasStopped ? { ...search, events: events.slice(0, length), isTruncated: true } : search;
}
