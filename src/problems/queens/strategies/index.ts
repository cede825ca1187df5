import { arc } from './arc.ts';
import { backjump } from './backjump.ts';
import { backtrack } from './backtrack.ts';
import { brute } from './brute.ts';
import { fewest } from './fewest.ts';
import { filter } from './filter.ts';
import { forward } from './forward.ts';
import { least } from './least.ts';
import { minConflicts } from './min-conflicts.ts';
import type { QueensStrategy } from './strategy.ts';

/** The first strategy is the default. */
export const STRATEGIES: readonly QueensStrategy[] = [
  backtrack,
  filter,
  brute,
  forward,
  fewest,
  backjump,
  arc,
  least,
  minConflicts,
];

/** The id must be one that `Problem.strategy` has accepted. */
export const strategyById = (id: string): QueensStrategy =>
  STRATEGIES.find((strategy) => strategy.id === id)!;
