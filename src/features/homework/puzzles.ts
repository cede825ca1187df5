import { squaresOfQueens } from '../../problems/queens/rules/board.ts';
import type { SolverEvent } from '../../problems/queens/rules/events.ts';
import { emptyPuzzle, squaresOf, type Puzzle } from '../../problems/queens/rules/puzzle.ts';
import { inReadingOrder, type QueensSearch } from '../../problems/queens/rules/search.ts';
import { solutionsOf } from '../../problems/queens/counting/list-solutions.ts';
import { eventsOf } from '../../problems/queens/strategies/events-of.ts';
import { chooseSome, type Choose } from '../../problems/queens/strategies/random.ts';
import type { Assignment } from './assignment.ts';
import { chooserFor } from './student.ts';

const QUEENS_TO_ADD = 6;

/** The least and most placements in a variant's search, which is what keeps variants of like difficulty. */
function placementsFor(choose: Choose, { kind, n }: Assignment): [number, number] {
  if (kind === 'trace') return [n + 6, n + 8];
  if (kind === 'complete') return n === 8 ? [20, 26] : [12, 16];
  // Left to chance, most puzzles would have the same count.
  const count = choose([19, 20, 21, 22, 23, 24, 25]);
  return [count, count];
}

/** A search's events, or undefined as soon as it has placed more queens than `most`. */
function eventsWithin(search: QueensSearch, most: number): SolverEvent[] | undefined {
  const events = [];
  let placements = 0;
  for (const event of eventsOf(search)) {
    if (event.type === 'place' && ++placements > most) return undefined;
    events.push(event);
  }
  return events;
}

export const countOf = (events: readonly SolverEvent[], wanted: SolverEvent['type']): number =>
  events.filter(({ type }) => type === wanted).length;

const known = new Map<number, number[][]>();

/** Each puzzle is built around a solution, and so can be solved. */
function puzzleAround(choose: Choose, { kind, n }: Assignment): Puzzle {
  const plain = emptyPuzzle(n);
  if (!known.has(n))
    known.set(n, [...solutionsOf({ ...plain, strategy: 'backtrack', goal: 'all' })]);
  const queens = choose(known.get(n)!);
  if (kind === 'complete') {
    const given = chooseSome(choose, squaresOfQueens(queens), n - QUEENS_TO_ADD);
    return { ...plain, given: inReadingOrder(given) };
  }
  const others = squaresOf(n).filter(([row, col]) => queens[row] !== col);
  const blocks = Math.floor(n ** 2 / 4) + choose([...queens.keys()]);
  return { ...plain, blocked: inReadingOrder(chooseSome(choose, others, blocks)) };
}

/** A student's own puzzle, and the search that goes with it. */
export interface Variant {
  search: QueensSearch;
  events: SolverEvent[];
}

/** Draws puzzles until one takes the right amount of work. A position must also have just one completion. */
export function variantOf(assignment: Assignment, name: string): Variant {
  const { kind, method } = assignment;
  const choose = chooserFor(assignment, name);
  const [least, most] = placementsFor(choose, assignment);
  for (;;) {
    const search: QueensSearch = {
      ...puzzleAround(choose, assignment),
      strategy: kind === 'complete' ? 'fewest' : method,
      goal: kind === 'trace' ? 'first' : 'all',
    };
    const events = eventsWithin(search, most) ?? [];
    if (
      countOf(events, 'place') >= least &&
      (kind !== 'complete' || countOf(events, 'solution') === 1)
    )
      return { search, events };
  }
}
