// Most bugs are named only if a solver with that bug does just what the student's work does, and a
// solver with any other known bug does not. The others leave a sign that nothing else leaves.
// Each cause is worded to follow "a likely cause is that".
import { cross } from 'd3-array';
import type { Notation } from '../../problems/queens/notation.ts';
import type { Queens } from '../../problems/queens/rules/board.ts';
import {
  isOnBoard,
  lineBetween,
  sameSquare,
  type Square,
} from '../../problems/queens/rules/puzzle.ts';
import type { WrongDecision } from '../../problems/queens/rules/referee.ts';
import { replayed } from './decisions.ts';
import type { Followed } from './followed.ts';
import { BUGS_IN_SEARCH, BUGS_IN_TEST, simulate, type Bug, type Style } from './known-bugs.ts';
import { isSolution, keyOf, transposed, type ReportedBoard } from './outputs/reported-board.ts';
import { solutionCount, type Tally } from './outputs/tally.ts';

/** Two different bugs part ways long before this many placements or boards. */
const MAX_COMPARED = 500;
/** A simulation that finds no board must not hold up the verdict. */
const MAX_SIMULATED = 20_000;

const BUGS = [...BUGS_IN_TEST, ...BUGS_IN_SEARCH];
const STYLES: Style[] = [{}, { placesFirst: true }, { isRightToLeft: true }];
const SHARED_ROWS =
  'every row of the board is the same list, so that a queen goes into all of them';

function onlyOne(causes: (string | undefined)[]): string | undefined {
  return new Set(causes).size === 1 ? causes[0] : undefined;
}

/** Whether a solver with this bug reports the same boards. A program may stop at its first. */
function printsTheSame(bug: Bug, n: number, keys: string[], count: number): boolean {
  let [matched, placed] = [0, 0];
  for (const queens of simulate(n, bug)) {
    if (++placed > MAX_SIMULATED) return matched > 10;
    if (queens.length < n - Number(!!bug.endsOneRowEarly)) continue;
    if (keyOf(queens) !== keys[matched++]) return false;
    if (matched === MAX_COMPARED || count === 1) return true;
  }
  return matched === count;
}

function hasEqualRows({ n, queens }: ReportedBoard): boolean {
  const columns = new Set(queens.map(([, col]) => col));
  return queens.length > n && queens.length === n * columns.size;
}

/** For boards of which some are invalid or repeated. */
export function causeOfBoards({ n, all }: Tally, followed?: Followed): string | undefined {
  const boards = all.first.slice(0, MAX_COMPARED);
  const keys = boards.map(({ queens }) => keyOf(queens));
  if (followed ? hasSharedRows(followed) : boards.every(hasEqualRows)) return SHARED_ROWS;
  const hasOneForEachSolution = !n || all.count === solutionCount(n);
  if (all.count > 1 && new Set(keys).size === 1 && hasOneForEachSolution)
    return 'each solution is kept without a copy, or what is printed is not the board that the search fills';
  if (!n || boards.some((board) => board.n !== n) || boards.every(isSolution)) return undefined;
  const byColumns = boards.map(({ queens }) => keyOf(transposed(queens)));
  const causesIf = (filled: string[], rowWord: string, colWord: string) =>
    BUGS.filter((bug) => bug.cause && printsTheSame(bug, n, filled, all.count)).map((bug) =>
      bug.cause!({ rowWord, colWord }),
    );
  const byRows = causesIf(keys, 'row', 'column');
  return onlyOne(byRows.length ? byRows : causesIf(byColumns, 'column', 'row'));
}

/** For an output that has all the solutions but those with a queen at one end of one row. */
export function causeOfMissing(missing: Queens[], { valid, n }: Tally): string | undefined {
  // A smaller board has so few solutions that a program may leave out just these by chance.
  if (n < 7) return undefined;
  for (const row of [0, n - 1])
    for (const col of [n - 1, 0]) {
      if (!missing.length || missing.some((queens) => queens[row] !== col)) continue;
      if (![...valid].some((key) => key.includes(keyOf([[row, col]]))))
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

/** Whether a solver with this bug places the same queens. A program may stop at a full board. */
function placesTheSame(
  bug: Bug,
  { n, isCutShort }: Followed,
  placed: Square[],
  hasPrintedBoard: boolean,
): boolean {
  const lastRow = n - 1 - Number(!!bug.endsOneRowEarly);
  const mayGoOn =
    isCutShort ||
    placed.length === MAX_COMPARED ||
    (hasPrintedBoard && placed.at(-1)![0] === lastRow);
  // A program that places its last queen without a call does not show her.
  const showsLastRow = placed.some(([row]) => row === n - 1);
  // A solver that gives up before the last row has no board to print.
  if (bug.returnsAfterFirstQueen && hasPrintedBoard && !showsLastRow) return false;
  return STYLES.some((style) => {
    let matched = 0;
    for (const queens of simulate(n, bug, style)) {
      if (queens.length === n && !showsLastRow) continue;
      if (matched === placed.length) return mayGoOn;
      if (!sameSquare(queens.at(-1)!, placed[matched++])) return false;
    }
    return matched === placed.length;
  });
}

/** Names the removed queen who still seems to attack the square of a wrong decision. */
function describeLingering(followed: Followed, wrong: WrongDecision, notation: Notation): string {
  const square = wrong.square!;
  const removed: Square[] = [];
  for (const [event, , step] of replayed(followed)) {
    if (step > wrong.step) break;
    if (event.type === 'backtrack') removed.push([event.row, event.col]);
  }
  const queen = removed.findLast((at) => at[0] < square[0] && lineBetween(at, square));
  return `${queen ? `the queen at ${notation.square(queen)} was` : 'a queen was'} not fully taken off when her call returned`;
}

export function causeOfDecision(
  followed: Followed,
  wrong: WrongDecision,
  notation: Notation,
  hasPrintedBoard: boolean,
): string | undefined {
  const { kind, square, by, step } = wrong;
  if (hasSharedRows(followed)) return SHARED_ROWS;
  if (!square) return undefined;
  if (kind === 'move' && isOnBoard(square, followed.n))
    return followed.events[step - 1].type === 'place'
      ? 'a queen is not taken off, or the “remove” line is not printed when she is'
      : undefined;
  if (kind === 'repeated')
    return 'the search does not go on past the square of a queen that comes off';

  const placed: Square[] = [];
  for (const event of followed.events)
    if (event.type === 'place' && placed.push([event.row, event.col]) === MAX_COMPARED) break;
  if (!placed.length) return undefined;
  const describe = (bug: Bug) =>
    bug.cause?.(notation) ?? describeLingering(followed, wrong, notation);
  // A queen who lingers makes the test reject a square, and a faulty loop never tests that square.
  const isTested = !by && followed.events.some(({ type }) => type === 'check');
  const explains = (bug: Bug) =>
    (!isTested || !!bug.lingers === (kind === 'check')) &&
    placesTheSame(bug, followed, placed, hasPrintedBoard);
  const alone = BUGS.filter(explains);
  if (alone.length) return onlyOne(alone.map(describe));
  // Of two bugs at once, the one in the test lets attacks through, and the other leaves squares out.
  const pairs = cross(BUGS_IN_TEST, BUGS_IN_SEARCH).filter(([inTest, inSearch]) =>
    explains({ ...inTest, ...inSearch }),
  );
  return onlyOne(pairs.map(([inTest, inSearch]) => describe(by ? inTest : inSearch)));
}
