import { compact, duration } from '../notation/numbers.ts';
import type { Progress } from '../trace/progress.ts';

/** How far a count has come, such as "40 s left". */
export function describeProgress({ secondsLeft, secondsToLimit }: Progress, steps: number): string {
  if (secondsLeft !== undefined) return `${duration(secondsLeft)} left`;
  const limit = secondsToLimit ? `, giving up in ${duration(secondsToLimit)}` : '';
  return `${compact(steps)} steps so far${limit}`;
}
