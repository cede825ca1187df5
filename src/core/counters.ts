import type { TraceEvent } from './events.ts';

/** The running totals of a search, up to some step. */
export interface Counters {
  /** The number of events. */
  steps: number;
  /** The number of `check` and `test` events, plus the `tested` field of every other event. */
  checks: number;
  placements: number;
  backtracks: number;
  solutions: number;
  /** The number of placements, plus one for the root. */
  nodes: number;
  /** The number of nodes at each depth, from the root down. */
  profile: number[];
  /** Only a local search counts its moves. */
  moves?: number;
}

/** What one call adds to the counters, its recursive calls included. */
export interface SubtreeSize {
  readonly steps: number;
  readonly checks: number;
  readonly solutions: number;
  readonly placements: number;
  /** The number of nodes at each depth under the call's own node. */
  readonly below: readonly number[];
}

/** Returns the counters at step 0. If the tree's height is not known, the profile grows with the search. */
export function startingCounters(height = 0): Counters {
  const profile = [1, ...new Array<number>(height).fill(0)];
  return { steps: 0, checks: 0, placements: 0, backtracks: 0, solutions: 0, nodes: 1, profile };
}

export const countChecks = (event: TraceEvent): number =>
  event.type === 'check' || event.type === 'test' ? 1 : (event.tested ?? 0);

export function countEvent(counters: Counters, event: TraceEvent): void {
  counters.steps++;
  counters.checks += countChecks(event);
  if (event.type === 'check') return;
  if (event.type === 'solution') counters.solutions++;
  // Only the events of a local search have `conflicts`.
  if (event.conflicts !== undefined)
    counters.moves = (counters.moves ?? 0) + Number(event.type === 'move');
  if (event.type === 'backtrack') counters.backtracks++;
  if (event.type === 'place') {
    counters.placements++;
    counters.nodes++;
    const depth = counters.placements - counters.backtracks;
    counters.profile[depth] = (counters.profile[depth] ?? 0) + 1;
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
  const { profile } = counters;
  size.below.forEach(
    (nodes, level) => (profile[depth + 1 + level] = (profile[depth + 1 + level] ?? 0) + nodes),
  );
}

export const COUNTER_NAMES = [
  'steps',
  'checks',
  'placements',
  'backtracks',
  'nodes',
  'solutions',
] as const;
export type CounterName = (typeof COUNTER_NAMES)[number] | 'moves';

/** Returns the counters that apply to a search. A local search has no tree, and counts its moves. */
export const counterNames = ({ moves }: Pick<Counters, 'moves'>): readonly CounterName[] =>
  moves === undefined ? COUNTER_NAMES : ['steps', 'checks', 'moves', 'solutions'];

export const COUNTER_MEANINGS: Record<CounterName, string> = {
  steps: 'Events of every kind.',
  checks: 'Tests of whether a choice is allowed.',
  placements: 'Choices that were made.',
  backtracks: 'Choices that were undone.',
  nodes: 'Partial answers in the search tree: one for each placement, plus the start.',
  solutions: 'Complete answers.',
  moves: 'Changes that a local search made.',
};

/** The counters that can measure the size of a search. */
export const MEASURES = ['nodes', 'checks', 'steps'] as const;
export type Measure = (typeof MEASURES)[number];
