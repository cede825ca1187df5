// A worker has a smaller stack than a program run from a terminal, so a stack overflow here does
// not prove that the program is wrong.

const MIN_CHANGE_PER_CALL = 0.02;

/** Describes the unfinished calls of the function that was running when the stack overflowed. */
export interface Recursion {
  /** The arguments of the outermost, middle and innermost calls. A collection counts as its length. */
  first: number[];
  middle: number[];
  last: number[];
  calls: number;
  /** How many nested calls a terminal allows. */
  maxCalls: number;
  /** The numbers and lengths that the innermost call can see. */
  variables: number[];
}

/**
 * True if the recursion might end within the depth that a terminal allows. That is undecidable, so
 * this extrapolates. Either an argument must be moving towards a number in the program's source or
 * variables, or one of those numbers must be a little larger than the current depth. The square of
 * a variable counts too, for a recursion that visits every square of a grid.
 */
export function couldEnd(recursion: Recursion, source: string): boolean {
  const { first, middle, last, calls, maxCalls, variables } = recursion;
  const literals = source.match(/\b\d[\d_]*(e\d+)?/g) ?? [];
  const numbersInSource = literals.map((text) => Number(text.replaceAll('_', '')));
  const bounds = [
    0,
    ...numbersInSource,
    ...first,
    ...variables.flatMap((size) => [size, size ** 2]),
  ];
  // A variable that is within a few calls of the depth is only a counter of those calls.
  const isWithinReach = (moreCalls: number) => moreCalls > 3 && calls + moreCalls <= maxCalls;
  // An argument may move at first and then get stuck, so its rate is that of the inner half of the calls.
  function callsToReach(bound: number, arg: number): number {
    const moved = last[arg] - middle[arg];
    // A whole number that has hardly moved in so many calls is going round in a circle.
    if (Number.isInteger(moved) && Math.abs(moved) < calls * MIN_CHANGE_PER_CALL) return Infinity;
    return ((bound - last[arg]) * ((calls - 1) >> 1)) / moved;
  }
  return bounds.some(
    (bound) =>
      isWithinReach(bound - calls) ||
      last.some((_, arg) => isWithinReach(callsToReach(bound, arg))),
  );
}

/**
 * The second message is Firefox's. This uses no regular expression, because it runs when the stack
 * is nearly full, and V8 crashes if it has to compile one then.
 */
export const isStackOverflow = (error: unknown): boolean =>
  error instanceof Error &&
  (error.message.startsWith('Maximum call stack size') || error.message === 'too much recursion');

/** Passing these as arguments takes 128 KiB of the stack. */
const PROBE = new Array(2 ** 14).fill(0);

export function hasStackRoom(): boolean {
  try {
    Reflect.apply(Math.max, undefined, PROBE);
    return true;
  } catch {
    return false;
  }
}
