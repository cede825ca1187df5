import type { Tag } from '../listings/listing.ts';
import type { Trace } from '../trace/trace.ts';
import { comparePositions, type Position } from './player.svelte.ts';

/** Where a breakpoint stops: on the step that its line makes, or for a call on the beat after one. */
export function positionAtLine(
  trace: Trace,
  stop: Tag,
  from: Position,
  to: Position,
): Position | undefined {
  const beat = stop === 'recurse' ? 1 : 0;
  const isForward = comparePositions(to, from) >= 0;
  // The search below is by whole steps, so an end that is short of its own step's stop moves back one.
  const [first, last] = [from, to].map((end) =>
    isForward ? end.step - Number(end.beat < beat) : end.step + Number(end.beat > beat),
  );
  const step = stepAtLine(trace, stop, first, last);
  return step === undefined ? undefined : { step, beat };
}

/** The first step on the way from `from` to `to` at which a line of the listing is reached. */
export function stepAtLine(trace: Trace, tag: Tag, from: number, to: number): number | undefined {
  const direction = to < from ? -1 : 1;
  const nearest = (type: Tag, past: number, until: number) =>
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
