import { formatCompact, formatDuration } from './format.ts';
import type { Progress } from '../trace/progress.ts';

/** Describes the progress of a count, as in "40 s left". */
export function describeProgress({ secondsLeft, secondsToLimit }: Progress, steps: number): string {
  if (secondsLeft !== undefined) return `${formatDuration(secondsLeft)} left`;
  const limit = secondsToLimit ? `, giving up in ${formatDuration(secondsToLimit)}` : '';
  return `${formatCompact(steps)} steps so far${limit}`;
}
