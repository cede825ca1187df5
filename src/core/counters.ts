import { isLocalEvent, type SolverEvent } from '../problems/queens/rules/events.ts';
import type { Puzzle } from '../problems/queens/rules/puzzle.ts';

export interface Counters {
  /** Events. */
  steps: number;
  /** `check` and `test` events, plus every event's `tested`. */
  checks: number;
  placements: number;
  backtracks: number;
  solutions: number;
  /** Placements, plus one for the root. */
  nodes: number;
  /** Nodes at each depth, from the root down to a full board. */
  profile: number[];
  /** Only in a local search. */
  moves?: number;
}

/** What one call adds to the counters, its recursive calls included. */
export interface SubtreeSize {
  readonly steps: number;
  readonly checks: number;
  readonly solutions: number;
  readonly placements: number;
  /** Nodes at each depth under the call's own, down to a full board. */
  readonly below: readonly number[];
}

/** The depth of a full board. */
export const treeHeight = ({ n, given }: Puzzle): number => n - given.length;

export function startingCounters(puzzle: Puzzle): Counters {
  const profile = [1, ...new Array<number>(treeHeight(puzzle)).fill(0)];
  return { steps: 0, checks: 0, placements: 0, backtracks: 0, solutions: 0, nodes: 1, profile };
}

export const checksIn = (event: SolverEvent): number =>
  event.type === 'check' || event.type === 'test' ? 1 : 'tested' in event ? event.tested : 0;

export function countEvent(counters: Counters, event: SolverEvent): void {
  counters.steps++;
  counters.checks += checksIn(event);
  if (event.type === 'check') return;
  if (event.type === 'solution') counters.solutions++;
  if (isLocalEvent(event)) counters.moves = (counters.moves ?? 0) + Number(event.type === 'move');
  if (event.type === 'backtrack') counters.backtracks++;
  if (event.type === 'place') {
    counters.placements++;
    counters.nodes++;
    counters.profile[counters.placements - counters.backtracks]++;
  }
}

/** Adds a whole call, made from the node that the counters have reached. */
export function countCall(counters: Counters, size: SubtreeSize): void {
  const depth = counters.placements - counters.backtracks;
  counters.steps += size.steps;
  counters.checks += size.checks;
  counters.solutions += size.solutions;
  counters.placements += size.placements;
  counters.backtracks += size.placements;
  counters.nodes += size.placements;
  size.below.forEach((nodes, level) => (counters.profile[depth + 1 + level] += nodes));
}
