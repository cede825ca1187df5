import type { Snapshot } from '../trace/snapshot.ts';
import { ancestry } from '../trace/node.ts';
import type { Trace } from '../trace/trace.ts';

// Each of these is undefined if there is no such step among those known so far.

const ifKnown = (trace: Trace, step: number) => (step <= trace.lastKnownStep ? step : undefined);

/** The `backtrack` that ends the subtree about to be entered, or else just the next step. */
export function stepOver(trace: Trace, { step, node }: Snapshot): number | undefined {
  if (node.parent && step <= (node.callStart ?? node.end - 1)) return ifKnown(trace, node.end);
  const entered = trace.callOf(node).children.find(({ start }) => start === step + 1);
  return ifKnown(trace, entered?.end ?? step + 1);
}

/** The `backtrack` with which the innermost call's caller goes on. */
export const stepOut = (trace: Trace, { node, frames }: Snapshot): number | undefined =>
  ifKnown(trace, ancestry(node)[frames.length - 1].end);
