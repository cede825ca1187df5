import type { Puzzle, Square } from './puzzle.ts';

export const GOALS = ['all', 'first'] as const;
export type Goal = (typeof GOALS)[number];

/** Everything that decides the steps. Plain data, so it can travel to a worker. */
export interface QueensSearch extends Puzzle {
  readonly strategy: string;
  readonly goal: Goal;
  /** Only for a strategy that makes random choices. */
  readonly seed?: number;
}

/** The queens placed on the way from the root to a node, in order. */
export type Path = readonly Square[];

/** Sorted and without repeats, so that equal puzzles are written alike. */
export function inReadingOrder(squares: readonly Square[]): Square[] {
  const distinct = new Map(squares.map((square) => [square.join(), square]));
  return [...distinct.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** Equal for searches with the same steps. */
export const searchKey = ({ n, given, blocked, strategy, goal, seed }: QueensSearch): string =>
  JSON.stringify([n, given, blocked, strategy, goal, seed]);
