import { Board } from '../rules/board.ts';
import { emptyPuzzle } from '../rules/puzzle.ts';
import type { QueensSearch } from '../rules/search.ts';
import { strategyById } from '../strategies/index.ts';
import { randomFrom } from '../strategies/random.ts';

export const PROBES = 10_000;
/** The standard errors on each side of a mean that hold 95% of its chances. */
const ERRORS = 1.96;
const LEAST_TIMING_MS = 30;

/** The size of a search for all solutions, from random paths. `low` and `high` bound its nodes. */
export interface Estimate {
  nodes: number;
  low: number;
  high: number;
  checks: number;
  steps: number;
}

/** An estimate for one size, with how long one core of this machine would take. */
export interface Forecast extends Estimate {
  n: number;
  strategy: string;
  seconds: number;
}

/** Sums over the probes so far. Plain data, so that any worker can go on from there. */
export interface ProbeSums {
  probes: number;
  placements: number;
  squares: number;
  checks: number;
  steps: number;
}

/** A random path tells of the whole tree only if each call follows from its board alone. */
export const canEstimate = (strategy: string): boolean =>
  !!strategyById(strategy).counter?.(emptyPuzzle(1)).probe;

const NO_PROBES: ProbeSums = { probes: 0, placements: 0, squares: 0, checks: 0, steps: 0 };

/** Adds probes for about `milliseconds`. Each has a seed of its own, so the answer never varies. */
export function probeOn(
  search: QueensSearch,
  earlier = NO_PROBES,
  milliseconds = Infinity,
  most = PROBES,
): ProbeSums {
  const { probe } = strategyById(search.strategy).counter!(search);
  const [board, sums] = [Board.of(search), { ...earlier }];
  const deadline = performance.now() + milliseconds;
  do {
    const { placements, checks, steps } = probe!(board, randomFrom(++sums.probes));
    sums.placements += placements;
    sums.squares += placements ** 2;
    sums.checks += checks;
    sums.steps += steps;
  } while (sums.probes < most && performance.now() < deadline);
  return sums;
}

export function estimateOf({ probes, placements, squares, checks, steps }: ProbeSums): Estimate {
  const mean = placements / probes;
  const margin = ERRORS * Math.sqrt(Math.max(0, squares / probes - mean ** 2) / probes);
  return {
    nodes: Math.round(1 + mean),
    low: Math.round(1 + Math.max(0, mean - margin)),
    high: Math.round(1 + mean + margin),
    checks: Math.round(checks / probes),
    steps: Math.round(steps / probes),
  };
}

/** How many nodes this thread counts in a second, on the smallest board that takes long enough to time. */
export function countingRate(strategy: string): number {
  for (let n = 8; ; n++) {
    const puzzle = emptyPuzzle(n);
    const counter = strategyById(strategy).counter!(puzzle);
    const started = performance.now();
    const { placements } = counter.count(Board.of(puzzle), Infinity)!;
    const milliseconds = performance.now() - started;
    if (milliseconds >= LEAST_TIMING_MS) return (1000 * placements) / milliseconds;
  }
}
