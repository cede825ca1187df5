import type { Presenter } from '../presenter.ts';
import type { Beat } from '../trace/beats.ts';
import type { Snapshot } from '../trace/snapshot.ts';
import type { CallRow } from './call-rows.ts';

/**
 * Returns the rows of the call stack at a step, or at a beat (a call or a return between two steps).
 * The calls in `returns` are labelled with their return values.
 */
export function describeStack(
  current: Snapshot | Beat,
  returns: readonly Beat[],
  presenter: Presenter,
): CallRow[] {
  const rows = current.frames.map((frame) => presenter.describeFrame(frame));
  for (const { frames, returned } of returns) {
    const note = `returns ${presenter.formatReturned(returned)}`;
    if (frames.length <= rows.length)
      Object.assign(rows[frames.length - 1], { note, isReturning: true });
  }
  const event = 'event' in current ? current.event : undefined;
  if (event?.type !== 'backtrack') return rows;
  // A backtrack follows the return of a call, unless propagation failed and no call was made.
  const child = current.frames.at(-1)!.call.children.find(({ end }) => end === event.step)!;
  if (child.callStart === undefined) return rows;
  const note = `returned ${presenter.formatReturned(event.returned)}`;
  return [
    ...rows,
    { call: presenter.formatCall(child), isOpen: false, note, task: '', position: '' },
  ];
}
