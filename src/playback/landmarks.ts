import type { Stop } from '../solvers/listings/listing.ts';
import type { Moment } from '../trace/moment.ts';
import { lineageOf } from '../trace/node.ts';
import type { Trace } from '../trace/trace.ts';
import type { Position } from './transport.svelte.ts';

// Each of these is undefined if there is no such step among those counted.

const ifCounted = (trace: Trace, step: number) => (step <= trace.lastKnownStep ? step : undefined);

/** The `backtrack` that ends the subtree about to be entered, or else just the next step. */
export function stepOver(trace: Trace, { step, node }: Moment): number | undefined {
  if (node.parent && step <= (node.callStart ?? node.end - 1)) return ifCounted(trace, node.end);
  const entered = trace.callOf(node).children.find(({ start }) => start === step + 1);
  return ifCounted(trace, entered?.end ?? step + 1);
}

/** The `backtrack` with which the innermost call's caller goes on. */
export const stepOut = (trace: Trace, { node, frames }: Moment): number | undefined =>
  ifCounted(trace, lineageOf(node)[frames.length - 1].end);

/** Where a breakpoint stops: on the step that its line makes, or for a call on the beat after one. */
export function positionAtLine(
  trace: Trace,
  stop: Stop,
  from: Position,
  to: Position,
): Position | undefined {
  const beat = stop === 'recurse' ? 1 : 0;
  const isForward = (to.step - from.step || to.beat - from.beat) >= 0;
  // Each end as a step that is passed exactly when the same beat of it is.
  const [first, last] = [from, to].map((end) =>
    isForward ? end.step - Number(end.beat < beat) : end.step + Number(end.beat > beat),
  );
  const step = stepAtLine(trace, stop, first, last);
  return step === undefined ? undefined : { step, beat };
}

/** The first step on the way from `from` to `to` at which a line of the listing is reached. */
export function stepAtLine(trace: Trace, tag: Stop, from: number, to: number): number | undefined {
  const direction = to < from ? -1 : 1;
  const nearest = (type: Stop, past: number, until: number) =>
    trace.nearest(type, past, direction, (until - past) * direction);
  if (tag !== 'recurse') return nearest(tag, from, to);
  // A call has no event. It is made just after a `place`, or after the `prune` that follows one.
  let place: number | undefined = direction > 0 ? from - 1 : from;
  while ((place = nearest('place', place, direction > 0 ? to : to - 1)) !== undefined) {
    const { callStart = from } = trace.at(place).node;
    if ((callStart - from) * direction > 0 && (to - callStart) * direction >= 0) return callStart;
  }
  return undefined;
}
