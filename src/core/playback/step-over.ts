import type { Snapshot } from '../trace/snapshot.ts';
import { ancestry } from '../trace/node.ts';
import type { Trace } from '../trace/trace.ts';

// These are a debugger's "step over" and "step out". Each returns undefined if its step is not
// counted yet.

const ifKnown = (trace: Trace, step: number) => (step <= trace.lastKnownStep ? step : undefined);

/** Returns the `backtrack` that ends the subtree about to be entered, or else the next step. */
export function stepOver(trace: Trace, { step, node }: Snapshot): number | undefined {
  // The move has been made, but its recursive call has not begun.
  if (node.parent && step <= (node.callStart ?? node.end - 1)) return ifKnown(trace, node.end);
  const entered = trace.callOf(node).children.find(({ start }) => start === step + 1);
  return ifKnown(trace, entered?.end ?? step + 1);
}

/** Returns the `backtrack` at which the innermost call's caller resumes. */
export const stepOut = (trace: Trace, { node, frames }: Snapshot): number | undefined =>
  ifKnown(trace, ancestry(node)[frames.length - 1].end);
