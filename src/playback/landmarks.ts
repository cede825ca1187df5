import type { EventType } from '../puzzle/events.ts';
import type { Tag } from '../solvers/listings/listing.ts';
import type { ComputedTrace } from '../trace/computed/computed-trace.ts';
import type { Moment } from '../trace/moment.ts';
import { lineageOf } from '../trace/node.ts';

// Each of these is undefined if there is no such step among those counted.

const ifCounted = (trace: ComputedTrace, step: number) =>
  step <= trace.lastKnownStep ? step : undefined;

/** The `backtrack` that ends the subtree about to be entered, or else just the next step. */
export function stepOver(trace: ComputedTrace, { step, node }: Moment): number | undefined {
  if (node.parent && step <= (node.callStart ?? node.end - 1)) return ifCounted(trace, node.end);
  const entered = trace.tree.callOf(node).children.find(({ start }) => start === step + 1);
  return ifCounted(trace, entered?.end ?? step + 1);
}

/** The `backtrack` with which the innermost call's caller goes on. */
export const stepOut = (trace: ComputedTrace, { node, frames }: Moment): number | undefined =>
  ifCounted(trace, lineageOf(node)[frames.length - 1].end);

/** The first step on the way from `from` to `to` at which a line of the listing is reached. */
export function stepAtLine(
  trace: ComputedTrace,
  tag: Tag,
  from: number,
  to: number,
): number | undefined {
  const direction = to < from ? -1 : 1;
  const nearest = (type: EventType, past: number, until: number) =>
    trace.nearest(type, past, direction, (until - past) * direction);
  if (tag === 'start') return undefined;
  if (tag !== 'recurse') return nearest(tag, from, to);
  // A call has no event. It is made just after a `place`, or after the `prune` that follows one.
  let place: number | undefined = direction > 0 ? from - 1 : from;
  while ((place = nearest('place', place, direction > 0 ? to : to - 1)) !== undefined) {
    const { callStart = from } = trace.at(place).node;
    if ((callStart - from) * direction > 0 && (to - callStart) * direction >= 0) return callStart;
  }
  return undefined;
}
