import type { TraceEvent } from '../../core/events.ts';
import type { Choose } from '../../core/random.ts';
import { searchKey, type Search } from '../../core/search.ts';
import { problemOf } from '../../problems/index.ts';
import { isQueens } from '../../problems/queens/rules/search.ts';
import { createStudentProgram } from './programs.ts';
import { choosePlacementRange, createQueensSearch } from './queens-puzzles.ts';
import type { Question } from './question.ts';
import { createStudentChooser } from './student.ts';

/** If a variant had fewer backtracks than this, a trace that goes straight to the solution would have nearly all the right moves. */
const MIN_BACKTRACKS = 4;

/** A student's own instance, with the events of its search. */
export interface Variant {
  search: Search;
  events: TraceEvent[];
}

export const countEvents = (events: readonly TraceEvent[], wanted: string): number =>
  events.filter(({ type }) => type === wanted).length;

/** Returns a search's events, or none at all as soon as it has more than `max` placements. */
function collectEvents(search: Search, max: number): TraceEvent[] {
  const events = [];
  let placements = 0;
  for (const event of problemOf(search).runSolver(search)) {
    if (event.type === 'place' && ++placements > max) return [];
    events.push(event);
  }
  return events;
}

function createSearch(choose: Choose, question: Question): Search {
  if (isQueens(question)) return createQueensSearch(choose, question);
  const problem = problemOf(question);
  const { createInput, hasNoDeadEnds } = problem.homework!;
  return problem.createSearch({
    input: createInput(choose, question.n),
    strategy: question.method,
    goal: question.kind === 'trace' && !hasNoDeadEnds ? 'first' : 'all',
  });
}

/**
 * Generates random instances until one takes the right amount of work. Its search must backtrack and
 * find a solution, and a position to complete must have exactly one.
 */
export function createVariant(question: Question, name: string): Variant {
  const { kind, n } = question;
  const choose = createStudentChooser(question, name);
  const [min, max] = isQueens(question)
    ? choosePlacementRange(choose, question)
    : (problemOf(question).homework![kind as 'trace' | 'count'].placements?.(n) ?? [1, Infinity]);
  for (;;) {
    const search = createSearch(choose, question);
    const events = collectEvents(search, max);
    const solutions = countEvents(events, 'solution');
    const isSolved = kind === 'complete' ? solutions === 1 : solutions > 0;
    if (
      isSolved &&
      countEvents(events, 'place') >= min &&
      countEvents(events, 'backtrack') >= MIN_BACKTRACKS
    )
      return { search, events };
  }
}

/** Returns a question whose variant is for practice, and is never the student's own. */
export function createPractice(question: Question, name: string, number: number): Question {
  const identify = (asked: Question) =>
    asked.kind === 'mend'
      ? createStudentProgram(asked, name).text
      : searchKey(createVariant(asked, name).search);
  const own = identify(question);
  let practice = { ...question, id: `${question.id}.practice-${number}` };
  while (identify(practice) === own) practice = { ...practice, id: `${practice.id}+` };
  return practice;
}
