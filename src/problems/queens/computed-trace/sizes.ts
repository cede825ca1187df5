import { countChecks, type SubtreeSize } from '../../../core/counters.ts';
import type { OwnEvent } from '../../../core/trace/node.ts';

/** Returns the size of a call, from its own events and the sizes of its recursive calls. */
export function sumSizes(
  events: readonly OwnEvent[],
  parts: readonly SubtreeSize[],
  height: number,
): SubtreeSize {
  const below = new Array<number>(height).fill(0);
  const sum = { steps: 0, checks: 0, solutions: 0, placements: 0, below };
  for (const own of events) {
    if (own.type === 'call') continue;
    sum.steps++;
    sum.checks += countChecks(own);
    if (own.type === 'solution') sum.solutions++;
    if (own.type === 'place') {
      sum.placements++;
      below[0]++;
    }
  }
  for (const part of parts) {
    sum.steps += part.steps;
    sum.checks += part.checks;
    sum.solutions += part.solutions;
    sum.placements += part.placements;
    part.below.forEach((nodes, level) => (below[level + 1] += nodes));
  }
  return sum;
}

/** Returns the size of the one child that `sum` leaves out, which saves counting it. */
export const subtractSizes = (whole: SubtreeSize, sum: SubtreeSize): SubtreeSize => ({
  steps: whole.steps - sum.steps,
  checks: whole.checks - sum.checks,
  solutions: whole.solutions - sum.solutions,
  placements: whole.placements - sum.placements,
  below: whole.below.slice(1).map((nodes, level) => nodes - sum.below[level + 1]),
});
