import type { Tag } from '../listings/listing.ts';
import type { Trace } from '../trace/trace.ts';
import { comparePositions, type Position } from './player.svelte.ts';

/**
 * Returns the first position between `from` and `to` at which a breakpoint on the line with this
 * tag stops. Most lines stop on a step itself (beat 0). The recursive call's line stops on the call
 * that follows a step (beat 1).
 */
export function findPositionAtLine(
  trace: Trace,
  tag: Tag,
  from: Position,
  to: Position,
): Position | undefined {
  const beat = tag === 'recurse' ? 1 : 0;
  const isForward = comparePositions(to, from) >= 0;
  // `findStepAtLine` takes whole steps, so an end that falls short of its step's breakpoint moves back
  // one.
  const [first, last] = [from, to].map((end) =>
    isForward ? end.step - Number(end.beat < beat) : end.step + Number(end.beat > beat),
  );
  const step = findStepAtLine(trace, tag, first, last);
  return step === undefined ? undefined : { step, beat };
}

/** Returns the first step between `from` and `to` that reaches the line with this tag. */
export function findStepAtLine(
  trace: Trace,
  tag: Tag,
  from: number,
  to: number,
): number | undefined {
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
