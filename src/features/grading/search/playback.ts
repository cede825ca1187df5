import { STUDENT } from '../../../core/search.ts';
import { recordAll, type Chunk } from '../../../core/trace/recorded/recorder.ts';
import { nQueens } from '../../../problems/queens/index.ts';
import { Notation, type Conventions } from '../../../problems/queens/notation.ts';
import { squaresOfQueens, type Queens } from '../../../problems/queens/rules/board.ts';
import type { SolverEvent } from '../../../problems/queens/rules/events.ts';
import { attackingPairs, emptyPuzzle } from '../../../problems/queens/rules/puzzle.ts';
import type { QueensSearch } from '../../../problems/queens/rules/search.ts';
import type { WrongDecision } from '../../../problems/queens/rules/validator.ts';
import { createQueensSpace } from '../../../problems/queens/state-space.ts';
import type { BugEffects } from '../bugs/annotations.ts';
import { findWrongBranches, locateMissed } from '../bugs/effects.ts';

import { describeWrongDecision } from '../sentences.ts';
import { replayEvents } from './decisions.ts';
import type { StudentSearch } from './student-search.ts';

/** A student's own search, ready to be played. */
export interface StudentPlayback {
  search: QueensSearch;
  conventions: Conventions;
  events: Chunk;
  /** The line that causes each step, with step 1 at index 0. */
  lines: Uint32Array;
  /** How many characters had been printed at each step. */
  printed: Uint32Array;
  /** For each step of a program, the moment of its recording that shows it. */
  moments: Uint32Array;
  wrong?: WrongDecision & {
    sentence: string;
    /** True if the wrong move is impossible to draw, as one off the board is. `step` is then the step before it. */
    isNextStep: boolean;
  };
}

/** An invalid board must not be drawn as a solution. */
function toShownEvent(event: SolverEvent): SolverEvent {
  const pair =
    event.type === 'solution' && attackingPairs(squaresOfQueens(event.queens)).next().value;
  return pair ? { type: 'test', safe: false, pair } : event;
}

function createPlayback(search: StudentSearch, wrong: WrongDecision | undefined): StudentPlayback {
  const { n, conventions, lines, printed = [], moments = [] } = search;
  const events = Array.from(replayEvents(search), ([event]) => toShownEvent(event));
  const stopsAtFirst = events.findIndex(({ type }) => type === 'solution') === events.length - 1;
  return {
    search: {
      problem: nQueens.id,
      ...emptyPuzzle(n),
      strategy: STUDENT,
      goal: stopsAtFirst ? 'first' : 'all',
    },
    conventions,
    events: recordAll(events, createQueensSpace(emptyPuzzle(n))),
    lines: Uint32Array.from(lines),
    printed: Uint32Array.from(printed),
    moments: Uint32Array.from(moments),
    wrong: wrong && {
      ...wrong,
      step: Math.min(wrong.step, events.length),
      isNextStep: wrong.step > events.length,
      sentence: describeWrongDecision(wrong, new Notation(n, conventions)),
    },
  };
}

/** Prepares the student's search for the player, and finds the effects of its bug to draw on the tree. */
export function preparePlayback(
  search: StudentSearch | undefined,
  wrong: WrongDecision | undefined,
  missing: Queens[],
): { playback?: StudentPlayback; bugEffects?: BugEffects } {
  if (search?.events.length) {
    const playback = createPlayback(search, wrong);
    if (!wrong) return { playback };
    const trace = nQueens.loadTrace(playback.search, playback.events);
    const missed = locateMissed(trace, missing, search.isTruncated);
    return {
      playback,
      bugEffects: { ...findWrongBranches(search), missed, isReferenceTree: false },
    };
  }
  if (!missing.length) return {};
  // With no search of the student's, the missing solutions are shown on the tree of backtracking.
  const n = missing[0].length;
  const missed = locateMissed(
    nQueens.openTrace(nQueens.createSearch({ n })).extend(),
    missing,
    false,
  );
  return { bugEffects: { wrong: [], invalid: [], missed, isReferenceTree: true } };
}
