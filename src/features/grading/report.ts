import { Notation, type Conventions } from '../../problems/queens/notation.ts';
import { squaresOfQueens, type Queens } from '../../problems/queens/rules/board.ts';
import type { SolverEvent } from '../../problems/queens/rules/events.ts';
import { attackingPairs, emptyPuzzle } from '../../problems/queens/rules/puzzle.ts';
import type { WrongDecision } from '../../problems/queens/rules/referee.ts';
import type { QueensSearch } from '../../problems/queens/rules/search.ts';
import type { Cost } from './cost-annotations.ts';
import { createSearch } from '../../problems/queens/create-search.ts';
import { STUDENT } from '../../problems/queens/strategies/index.ts';
import {
  openTrace,
  packEvents,
  traceOfEvents,
  type PackedEvents,
} from '../../problems/open-trace.ts';
import { missedIn, wrongBranchesIn } from './cost.ts';
import { replayed } from './decisions.ts';
import type { ProgramRun } from './evidence.ts';
import type { Followed } from './followed.ts';
import { judge, type Expected, type Judgement } from './judge.ts';
import type { Marks } from './marks.ts';
import type { ReportedBoard } from './outputs/reported-board.ts';
import type { Call } from './running/record.ts';
import { describeWrongDecision } from './sentences.ts';

const BOARDS_SHOWN = 24;

/** A student's own search, ready to be played. */
export interface StudentSearch {
  search: QueensSearch;
  conventions: Conventions;
  events: PackedEvents;
  /** By step, from 1. */
  lines: Uint32Array;
  printed: Uint32Array;
  calls: Map<number, Call>;
  wrong?: WrongDecision & {
    sentence: string;
    /** True for a move that no tree can show, so that `step` is the step before it. */
    isNext: boolean;
  };
}

/** All that the Lab shows of one piece of work. Plain data, so it can travel from a worker. */
export interface Report {
  marks: Marks;
  /** The size to draw. It may be a guess, which the marks leave out. */
  n?: number;
  /** The two halves of the marks' message. */
  sentence: string;
  cause?: string;
  notes: string[];
  /** The first few of each. */
  invalid: ReportedBoard[];
  missing: Queens[];
  student?: StudentSearch;
  /** On the student's tree, or else on that of backtracking. */
  cost?: Cost;
}

/** An invalid board must not be drawn as a solution. */
function asShown(event: SolverEvent): SolverEvent {
  const pair =
    event.type === 'solution' && attackingPairs(squaresOfQueens(event.queens)).next().value;
  return pair ? { type: 'test', safe: false, pair } : event;
}

function studentSearch(followed: Followed, wrong: WrongDecision | undefined): StudentSearch {
  const { n, conventions, lines, printed = [], calls = new Map() } = followed;
  const events = Array.from(replayed(followed), ([event]) => asShown(event));
  const stopsAtFirst = events.findIndex(({ type }) => type === 'solution') === events.length - 1;
  return {
    search: { ...emptyPuzzle(n), strategy: STUDENT, goal: stopsAtFirst ? 'first' : 'all' },
    conventions,
    events: packEvents(events),
    lines: Uint32Array.from(lines),
    printed: Uint32Array.from(printed),
    calls,
    wrong: wrong && {
      ...wrong,
      step: Math.min(wrong.step, events.length),
      isNext: wrong.step > events.length,
      sentence: describeWrongDecision(wrong, new Notation(n, conventions)),
    },
  };
}

function notesOn({ followed, notes, tally }: Judgement, work: string | ProgramRun): string[] {
  const { ending, isFull } = typeof work === 'string' ? ({} as Partial<ProgramRun>) : work;
  return [
    followed?.isSizeGuessed && 'The board is drawn only as large as the search reaches.',
    ending?.called && `Your program makes no call itself, so it was called as ${ending.called}.`,
    ending &&
      !followed &&
      tally &&
      'Its search could not be followed, so only its output is judged.',
    followed &&
      isFull &&
      'Its search is too long to follow to the end, so only the start is shown.',
    ...notes,
  ].flatMap((note) => note || []);
}

export function reportOn(work: string | ProgramRun, expected: Expected): Report {
  const judgement = judge(work, expected);
  const { marks, sentence, cause, followed, wrong, tally, missing } = judgement;
  const n = tally?.n || undefined;
  const student = followed?.events.length ? studentSearch(followed, wrong) : undefined;
  const report = {
    marks,
    n,
    sentence,
    cause,
    notes: notesOn(judgement, work),
    invalid: tally?.invalid.first.slice(0, BOARDS_SHOWN) ?? [],
    missing: missing.slice(0, BOARDS_SHOWN),
    student,
  };
  if (student && wrong) {
    const trace = traceOfEvents(student.search, student.events);
    const missed = missedIn(trace, missing, followed!.isCutShort);
    return { ...report, cost: { ...wrongBranchesIn(followed!), missed, isTrueTree: false } };
  }
  if (student || !missing.length) return report;
  const missed = missedIn(openTrace(createSearch({ n })).extend(), missing, false);
  return { ...report, cost: { wrong: [], invalid: [], missed, isTrueTree: true } };
}
