import { hasMove } from '../events.ts';
import type { StateSpace } from '../state-space.ts';
import type { Frame } from '../trace/snapshot.ts';

/**
 * The status of one value in a call's loop. A `candidate` is known to be allowed, and waits for its
 * turn. An `excluded` value is not in the loop at all.
 */
export type ValueStatus =
  'untried' | 'excluded' | 'rejected' | 'candidate' | 'placed' | 'done' | 'skipped';

/** The progress of a call's loop over its values. */
export interface Loop {
  /** The status of each value, in the order of the loop. */
  slots: ValueStatus[];
  /** The value that the loop has reached. It is undefined before the first. */
  value: number | undefined;
}

/** One row of the call stack. */
export interface CallRow<State = unknown> {
  /** How the call reads in code, such as `solve(2)`. */
  call: string;
  /** This is false for a call that has just returned. */
  isOpen: boolean;
  /** A call that has nothing left to choose has no loop. */
  loop?: Loop;
  /** The call's own copy of the state, if it has one. It is drawn in place of the loop. */
  copy?: State;
  /** The text of a local variable, which is shown on a line of its own. */
  local?: string;
  /** What the call is for, such as "position 2". */
  task: string;
  /** Says where its loop is, as in ", at column 3". This is shown after `task` if there is room. */
  position: string;
  /** This replaces `task`, to say what the call returns. */
  note?: string;
  isReturning?: boolean;
}

/** Replays a call's own events up to the frame's step. `slots` says how each value begins. */
export function replayLoop(
  { call, step }: Frame,
  space: StateSpace,
  slots = new Array<ValueStatus>(space.branching).fill('untried'),
): Loop {
  let value;
  for (const { step: eventStep, event } of call.entries) {
    if (eventStep > step) break;
    if (!event || !hasMove(event)) continue;
    [, value] = space.moveOf(event);
    if (event.type === 'check') slots[value] = event.safe ? 'candidate' : 'rejected';
    else slots[value] = event.type === 'place' ? 'placed' : 'done';
    if (event.skipped) slots = slots.map((slot) => (slot === 'untried' ? 'skipped' : slot));
  }
  return { slots, value };
}
