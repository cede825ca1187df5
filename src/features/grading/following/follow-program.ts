import { greatest, group } from 'd3-array';
import { DEFAULT_CONVENTIONS } from '../../../problems/queens/notation.ts';
import { squaresOfQueens } from '../../../problems/queens/rules/board.ts';
import type { Square } from '../../../problems/queens/rules/puzzle.ts';
import type { Followed } from '../followed.ts';
import { isSolution, keyOf, transposed, type ReportedBoard } from '../outputs/reported-board.ts';
import { solutionCount } from '../outputs/tally.ts';
import type { Call, Entry, Outcome } from '../running/record.ts';
import { fillsColumns, sizeAndBaseOf } from './frame-of-reference.ts';
import { readCalls } from './read-calls.ts';
import { readLoop } from './read-loop.ts';
import { Replay } from './replay.ts';
import { Values } from './values.ts';

/** Fewer queens than this can miss each other by chance. */
const FEWEST_PLACEMENTS = 3;

const COLUMN_NAME = /^(c|col|column)$/;

/** What a program says of its own results. */
interface Claims {
  boards: (readonly Square[])[];
  /** The keys of those that are solutions. */
  solutions: string[];
  numbers: number[];
  isTurned: boolean;
}

interface Candidate {
  replay: Replay;
  claims: Claims;
  /** Whether the variable's name, or a second variable, suggests the same queens. */
  isCorroborated: boolean;
}

const isCounted = ({ replay, claims }: Candidate) => claims.numbers.includes(replay.reached.length);

const fillsRows = (queens: readonly Square[], n: number) =>
  queens.length === n && new Set(queens.map(([row]) => row)).size === n;

/** A wrong tree is worse than none, so a reading has to be borne out. */
function isBorneOut(candidate: Candidate, isCutShort: boolean): boolean {
  const { replay, claims, isCorroborated } = candidate;
  const { reached, solutions, sizeAndBase, attacked, nearlyFull } = replay;
  // A mistaken reading would have queens attacking each other all over.
  const keepsRules = !attacked && !sizeAndBase.isGuessed;
  const isSure = isCorroborated && !sizeAndBase.isGuessed;
  if (replay.leavesBoard) return keepsRules && isCorroborated;
  if (claims.boards.length) {
    const isReached = new Set(reached);
    // If the printed boards all lack their first row or column, the search did not start there.
    const startsLate = [0, 1].some((axis) =>
      claims.boards.every((queens) => queens.length && queens.every((queen) => queen[axis] > 0)),
    );
    if (startsLate && !reached.length) return false;
    if (isCutShort) return keepsRules || isReached.has(keyOf(claims.boards[0]));
    if (!claims.solutions.every((key) => isReached.has(key))) return false;
    // A board without one queen in each row is the leaf of no tree, so it cannot tell against this one.
    const isExcused = (queens: readonly Square[]) => isSure && !fillsRows(queens, sizeAndBase.n);
    return (
      keepsRules ||
      claims.boards.every((queens) => isReached.has(keyOf(queens)) || isExcused(queens))
    );
  }
  const counts = [reached.length, solutions.size, reached.length ? 0 : nearlyFull];
  if (counts.some((count) => count && claims.numbers.includes(count))) return true;
  const claimsMore = claims.numbers.some(
    (count) => count > reached.length && count !== sizeAndBase.n,
  );
  const findsAll =
    keepsRules && solutions.size > 0 && solutions.size === solutionCount(sizeAndBase.n);
  return findsAll || ((keepsRules || isSure) && (isCutShort || !claimsMore));
}

/**
 * Higher for a likelier reading. Each weight only breaks the ties of those before it: reaching
 * solutions, few attacks, one row for each depth, the same first board as the output, plainness.
 */
function scoreOf({ replay, claims }: Candidate): number {
  const { reading, reached, solutions, attacked, fillsUpwards, sizeAndBase } = replay;
  const first = claims.boards[0] && keyOf(claims.boards[0]);
  const plainness = [!reading.rows, !fillsUpwards, !claims.isTurned, reading.root.start];
  const startsAlike = first && [reached[0], ...solutions].slice(0, 2).includes(first);
  return (
    4 * Number(solutions.size > 0 && !sizeAndBase.isGuessed) -
    2 * (attacked / reading.columns.size) +
    0.1 * Number(!reading.rows) +
    0.05 * Number(!!startsAlike) +
    0.001 * plainness.filter(Boolean).length
  );
}

function followedOf(candidate: Candidate, values: Values, isCutShort: boolean): Followed {
  const { replay, claims } = candidate;
  const { reading, sizeAndBase, solutions, squareOf } = replay;
  const printed = new Set(claims.boards.map(keyOf));
  const countsAll = !printed.size && isCounted(candidate);
  const isReported = (key: string) => solutions.has(key) || printed.has(key) || countsAll;
  const kept = [...replay.events.keys()].filter((index) => {
    const event = replay.events[index];
    return event.type !== 'solution' || isReported(keyOf(squaresOfQueens(event.queens)));
  });
  const entries = kept.map((index) => replay.entries[index]);
  const events = kept.map((index) => replay.events[index]);

  const calls = new Map<number, Call>();
  [reading.root.start, ...entries].forEach((entry, step) => {
    if (step && events[step - 1].type !== 'place') return;
    if (entry?.type === 'call') calls.set(step, entry);
    if (entry?.type === 'turn') calls.set(step, { ...entry, type: 'call', name: '', args: {} });
  });
  const byColumns = claims.isTurned || fillsColumns(reading, values, squareOf, sizeAndBase.base);
  return {
    n: sizeAndBase.n,
    isSizeGuessed: !sizeAndBase.isStated,
    conventions: {
      ...DEFAULT_CONVENTIONS,
      numbering: sizeAndBase.base ? '1' : '0',
      fill: byColumns ? 'columns' : 'rows',
    },
    events,
    lines: entries.map((entry) => entry?.line ?? 0),
    printed: entries.map((entry) => entry?.printed ?? 0),
    calls,
    isCutShort: isCutShort || replay.leavesBoard,
  };
}

/** The search that a program made, if its record shows one that its output bears out. */
export function followProgram(
  outcome: Outcome,
  entries: readonly Entry[],
  { n, boards, numbers }: { n?: number; boards: ReportedBoard[]; numbers: number[] },
): Followed | undefined {
  const isCutShort = outcome.isFull || outcome.ending.cause !== 'finished';
  const values = new Values();
  const readings = [...readCalls(entries, values), ...readLoop(entries, values)].filter(
    ({ columns }) => columns.size >= FEWEST_PLACEMENTS,
  );
  const alike = group(readings, ({ columns, rows }) =>
    [...columns].map(([visit, col]) => [visit.depth, rows?.get(visit), col]).join(),
  );
  const allClaims = (boards.length ? [false, true] : [false]).map((isTurned): Claims => {
    const turn = isTurned ? transposed : (queens: readonly Square[]) => queens;
    return {
      boards: boards.map(({ queens }) => turn(queens)),
      solutions: boards.filter(isSolution).map(({ queens }) => keyOf(turn(queens))),
      numbers,
      isTurned,
    };
  });

  function* candidates(): Generator<Candidate> {
    for (const [reading, ...others] of alike.values()) {
      const sizeAndBase = sizeAndBaseOf(reading, values, n, numbers);
      const isCorroborated =
        COLUMN_NAME.test(reading.source) || others.some(({ source }) => source !== reading.source);
      for (const fillsUpwards of reading.rows || !boards.length ? [false] : [false, true])
        for (const claims of sizeAndBase ? allClaims : []) {
          const replay = new Replay(reading, sizeAndBase!, fillsUpwards, claims.boards);
          if (!replay.isPossible) break;
          const candidate = { replay, claims, isCorroborated };
          if (isBorneOut(candidate, isCutShort)) yield candidate;
          if (boards.length || replay.reached.length || replay.attacked) continue;
          // A count that is right shows where the last queens went.
          const completed = {
            ...candidate,
            replay: new Replay(reading, sizeAndBase!, false, 'safe'),
          };
          if (completed.replay.reached.length && isCounted(completed)) yield completed;
        }
    }
  }
  const best = greatest(candidates(), scoreOf);
  return best && followedOf(best, values, isCutShort);
}
