import { listSolutions } from '../../problems/queens/counting/list-solutions.ts';
import { nQueens } from '../../problems/queens/index.ts';
import { squaresOfQueens } from '../../problems/queens/rules/board.ts';
import type { SolverEvent } from '../../problems/queens/rules/events.ts';
import { emptyPuzzle, allSquares, type Puzzle } from '../../problems/queens/rules/puzzle.ts';
import { inReadingOrder, type QueensSearch } from '../../problems/queens/rules/search.ts';
import { chooseSome, type Choose } from '../../problems/queens/strategies/random.ts';
import type { Assignment } from './assignment.ts';
import { createStudentChooser } from './student.ts';

/** In "Complete a position", all the queens but this many are given. */
const QUEENS_TO_ADD = 6;

/**
 * Returns the minimum and maximum number of placements in a variant's search. The range keeps all
 * variants about equally hard.
 */
function choosePlacementRange(choose: Choose, { kind, n }: Assignment): [number, number] {
  if (kind === 'trace') return [n + 6, n + 8];
  if (kind === 'complete') return n === 8 ? [20, 26] : [12, 16];
  // The count is chosen first, because otherwise most puzzles would have the same one.
  const count = choose([19, 20, 21, 22, 23, 24, 25]);
  return [count, count];
}

/** Returns a search's events, or undefined as soon as it has placed more than `max` queens. */
function collectEvents(search: QueensSearch, max: number): SolverEvent[] | undefined {
  const events = [];
  let placements = 0;
  for (const event of nQueens.runSolver(search)) {
    if (event.type === 'place' && ++placements > max) return undefined;
    events.push(event);
  }
  return events;
}

export const countEvents = (events: readonly SolverEvent[], wanted: SolverEvent['type']): number =>
  events.filter(({ type }) => type === wanted).length;

/** This caches the solutions for each n. A solution lists the column of each row's queen. */
const solutionsBySize = new Map<number, number[][]>();

/** Creates a random puzzle. It is built around a solution, and so can always be solved. */
function createPuzzle(choose: Choose, { kind, n }: Assignment): Puzzle {
  const empty = emptyPuzzle(n);
  if (!solutionsBySize.has(n))
    solutionsBySize.set(n, [...listSolutions(nQueens.normalizeSearch(empty))]);
  const queens = choose(solutionsBySize.get(n)!);
  if (kind === 'complete') {
    const given = chooseSome(choose, squaresOfQueens(queens), n - QUEENS_TO_ADD);
    return { ...empty, given: inReadingOrder(given) };
  }
  const squaresOffSolution = allSquares(n).filter(([row, col]) => queens[row] !== col);
  // A quarter of the squares are blocked, and from 0 to n - 1 more.
  const blockedCount = Math.floor(n ** 2 / 4) + choose([...queens.keys()]);
  return {
    ...empty,
    blocked: inReadingOrder(chooseSome(choose, squaresOffSolution, blockedCount)),
  };
}

/** A student's own puzzle, with the events of its search. */
export interface Variant {
  search: QueensSearch;
  events: SolverEvent[];
}

/**
 * Generates random puzzles until one takes the right amount of work. A position to complete must
 * also have exactly one solution.
 */
export function createVariant(assignment: Assignment, name: string): Variant {
  const { kind, method } = assignment;
  const choose = createStudentChooser(assignment, name);
  const [min, max] = choosePlacementRange(choose, assignment);
  for (;;) {
    const search: QueensSearch = {
      problem: nQueens.id,
      ...createPuzzle(choose, assignment),
      strategy: kind === 'complete' ? 'fewest' : method,
      goal: kind === 'trace' ? 'first' : 'all',
    };
    const events = collectEvents(search, max) ?? [];
    if (
      countEvents(events, 'place') >= min &&
      (kind !== 'complete' || countEvents(events, 'solution') === 1)
    )
      return { search, events };
  }
}
