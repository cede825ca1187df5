import { isPropagation, type TraceEvent } from '../../events.ts';
import type { StateSpace } from '../../state-space.ts';
import { Dictionary } from './dictionary.ts';
import { NumberList } from './number-list.ts';

/** A part of a stream of events, in a compact form that a worker can send. */
export interface Chunk {
  /** How many events came before it. */
  from: number;
  /** The events that no earlier chunk had. Their numbers continue from those of earlier chunks. */
  newEvents: TraceEvent[];
  /** For each step, the number of its event. */
  numbers: Uint32Array;
  isLast: boolean;
}

export const MAX_RECORDED_STEPS = 10_000_000;
const EVENTS_PER_CLOCK_CHECK = 1024;

/** Splits a stream of events into chunks. Two recorders of the same stream give events the same numbers. */
export class Recorder {
  /** How many events it has read. */
  position = 0;
  private readonly dictionary: Dictionary;
  private readonly events: Iterator<TraceEvent>;

  constructor(events: Iterable<TraceEvent>, space?: Pick<StateSpace, 'hashEvent'>) {
    this.dictionary = new Dictionary(space?.hashEvent);
    this.events = events[Symbol.iterator]();
  }

  /**
   * Records the events after the first `from`, for about `milliseconds`. The chunk is empty if it takes
   * all that time to reach `from`.
   */
  chunk(from: number, milliseconds: number): Chunk {
    const deadline = performance.now() + milliseconds;
    const { dictionary } = this;
    const newEvents = [];
    const numbers = new NumberList();
    let isLast;
    for (let isTimeUp = false; ;) {
      const { value: event, done } = this.events.next();
      if ((isLast = !!done)) break;
      const nextNumber = dictionary.size;
      const number = dictionary.intern(event);
      if (++this.position > from) {
        numbers.push(number);
        if (number === nextNumber) newEvents.push(structuredClone(event));
      }
      isTimeUp ||= this.position % EVENTS_PER_CLOCK_CHECK === 0 && performance.now() >= deadline;
      // No chunk ends on a move or its propagation, since only the next event shows if a call follows.
      if (isTimeUp && event.type !== 'place' && !isPropagation(event)) break;
      if (this.position > MAX_RECORDED_STEPS) break;
    }
    return { from, newEvents, numbers: numbers.toArray().slice(), isLast };
  }
}

/** Records a whole stream of events as one chunk. */
export const recordAll = (
  events: Iterable<TraceEvent>,
  space?: Pick<StateSpace, 'hashEvent'>,
): Chunk => new Recorder(events, space).chunk(0, Infinity);
