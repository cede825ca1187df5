// A worker has a smaller stack than a program at a terminal, so an overflow here does not by
// itself show that the program is wrong.

/** The open calls of the function that was running when the stack ran out. */
export interface Recursion {
  /** The arguments of the outermost and of the innermost call. A collection counts as its length. */
  first: number[];
  last: number[];
  calls: number;
  /** How many nested calls a terminal allows. */
  maxCalls: number;
  /** The numbers and lengths that the innermost call can see. */
  variables: number[];
}

/**
 * True if the recursion might end within the depth that a terminal allows. That cannot be decided,
 * so this extrapolates: an argument must be heading for a number that the program knows, or the
 * program must know a number as large as the depth itself. A variable's square
 * counts too, for a walk on a grid.
 */
export function couldEnd(recursion: Recursion, source: string): boolean {
  const { first, last, calls, maxCalls, variables } = recursion;
  const literals = source.match(/\b\d[\d_]*(e\d+)?/g) ?? [];
  const written = literals.map((text) => Number(text.replaceAll('_', '')));
  const bounds = [0, ...written, ...first, ...variables.flatMap((size) => [size, size ** 2])];
  // A variable that is within a few calls of the depth is only a counter of those calls.
  const isAhead = (moreCalls: number) => moreCalls > 3 && calls + moreCalls <= maxCalls;
  return bounds.some(
    (bound) =>
      isAhead(bound - calls) ||
      last.some((value, at) => isAhead(((bound - value) * (calls - 1)) / (value - first[at]))),
  );
}

/**
 * The second wording is Firefox's. This runs when the stack is nearly full, where V8 crashes if it
 * has to compile a regular expression.
 */
export const isStackOverflow = (error: unknown): boolean =>
  error instanceof Error &&
  (error.message.startsWith('Maximum call stack size') || error.message === 'too much recursion');

/** As arguments, these take 128 KiB of the stack. */
const PROBE = new Array(2 ** 14).fill(0);

export function hasStackRoom(): boolean {
  try {
    Reflect.apply(Math.max, undefined, PROBE);
    return true;
  } catch {
    return false;
  }
}
