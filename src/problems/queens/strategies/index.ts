import { quote, UserError } from '../../../core/user-error.ts';
import { arc } from './arc.ts';
import { backjump } from './backjump.ts';
import { backtrack } from './backtrack.ts';
import { brute } from './brute.ts';
import { fewest } from './fewest.ts';
import { filter } from './filter.ts';
import { forward } from './forward.ts';
import { least } from './least.ts';
import { minConflicts } from './min-conflicts.ts';
import type { Strategy } from './strategy.ts';

/** The first is the default. */
export const STRATEGIES: readonly Strategy[] = [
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

/** Stands where a strategy's id would, for a search that a student's program made. */
export const STUDENT = 'student';

export const strategyName = (id: string): string =>
  id === STUDENT ? 'Your program' : strategyById(id).name;

/** With the textbook's term, where there is room for it. */
export const fullName = ({ name, term }: Strategy): string => (term ? `${name} (${term})` : name);

export const isLocalSearch = ({ strategy }: { strategy: string }): boolean =>
  strategy !== STUDENT && !!strategyById(strategy).isLocal;

export function strategyById(id: string): Strategy {
  const strategy = STRATEGIES.find((candidate) => candidate.id === id);
  if (strategy) return strategy;
  const known = STRATEGIES.map((candidate) => candidate.id).join(', ');
  throw new UserError(`There is no strategy ${quote(id)}. Choose one of: ${known}.`);
}
