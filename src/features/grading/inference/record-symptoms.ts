import type { Call, ProgramEvent } from './program-events.ts';

/** No board needs calls that are nested this deep. */
const TOO_DEEP = 100;
/** A program that has finished this many calls was busy, and not stuck. */
const MANY_CALLS = 1000;
/** A loop that repeats this often with no change is stuck. */
const MANY_TURNS = 500;

/** An array may contain itself, so this writes only a few levels of one. */
function inspect(value: unknown, depth = 0): string {
  if (typeof value !== 'object' || !value) return String(value);
  return depth > 4 ? '' : `[${Object.values(value).map((item) => inspect(item, depth + 1))}]`;
}

/** Returns the likely reason why a solver's calls contain no search. */
export function findCauseOfNoSearch(
  entries: readonly ProgramEvent[],
  isFinished: boolean,
): string | undefined {
  const open: Call[] = [];
  let [hasRecursed, hasPassedSquare, hasTestedSquare] = [false, false, false];
  for (const entry of entries) {
    if (entry.type === 'iteration') return undefined;
    if (entry.type === 'return') open.pop();
    if (entry.type === 'predicate')
      [hasTestedSquare, hasPassedSquare] = [true, hasPassedSquare || entry.yes];
    if (entry.type !== 'call') continue;
    const earlier = open.findLast(({ name }) => name === entry.name);
    hasRecursed ||= !!earlier;
    hasTestedSquare ||= open.length > 0;
    if (open.push(entry) < TOO_DEEP || !earlier) continue;
    return inspect(earlier.args) === inspect(entry.args)
      ? `${entry.name} calls itself with the same arguments, and so never reaches the next row`
      : undefined;
  }
  return hasTestedSquare && !hasPassedSquare && !hasRecursed && isFinished
    ? 'the search never calls itself: that call is missing, or its test for attacks passes no square of the empty board'
    : undefined;
}

/** Returns true if a loop repeated many times at the end of the record, and no variable changed. */
export function repeatsItself(entries: readonly ProgramEvent[]): boolean {
  const states = entries
    .filter((entry) => entry.type === 'iteration')
    .slice(-MANY_TURNS)
    .map(({ line, variables }) => inspect([line, variables]));
  return states.length === MANY_TURNS && new Set(states).size === 1;
}

export const hasFinishedManyCalls = (entries: readonly ProgramEvent[]): boolean =>
  entries.filter(({ type }) => type === 'return' || type === 'predicate').length >= MANY_CALLS;
