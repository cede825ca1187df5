/**
 * The fields of an event that the core reads. A problem's own events add more.
 *
 * Every solver yields `place` for a move, `backtrack` to undo the latest move, and `solution`. It may
 * also yield `check` for a test of one move, `test` for a test of a complete state, and `prune`,
 * `revise` and `settle` for constraint propagation.
 */
export interface TraceEvent {
  type: string;
  /** The tag of the line in the listing that causes this event. The default is the event's type. */
  line?: string;
  /** On `check` and `test`, this is true if the test passed. */
  safe?: boolean;
  /** The number of checks that any other kind of event makes. */
  tested?: number;
  /** On `prune` and `revise`, this is the variable whose domain became empty, or null. */
  emptied?: number | null;
  /** On `backtrack`, this is true if the call now returns without trying its other values. */
  skipped?: true;
  /** On `backtrack`, this is what the recursive call returned. */
  returned?: unknown;
  /** On `solution`, this is its number, from 1. The trace sets it. */
  number?: number;
  /** Only the events of a local search have this: the number of constraints that are violated. */
  conflicts?: number;
}

/** An event with its step number, from 1. */
export type TraceStep<Event extends TraceEvent = TraceEvent> = Event & { step: number };

/** True for the events that are about one move. */
export const hasMove = ({ type }: TraceEvent): boolean =>
  type === 'check' || type === 'place' || type === 'backtrack';

/** True for constraint propagation, which comes between a `place` and the recursive call. */
export const isPropagation = ({ type }: { type: string }): boolean =>
  type === 'prune' || type === 'revise' || type === 'settle';

/** Returns the tag of the line in the listing that causes an event. */
export const lineTag = (event: TraceEvent): string =>
  event.line ?? (event.type === 'backtrack' && event.skipped ? 'jump' : event.type);

/** True if an event has this type, or comes from the line with this tag. */
export const isOfKind = (event: TraceEvent, kind: string): boolean =>
  event.type === kind || lineTag(event) === kind;
