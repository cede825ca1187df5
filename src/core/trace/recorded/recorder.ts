import { isPropagation, type TraceEvent } from '../../events.ts';
import type { StateSpace } from '../../state-space.ts';
import { Dictionary } from './dictionary.ts';
import { NumberList } from './number-list.ts';

/** A stretch of a stream of events, fit to travel from a worker. */
export interface Chunk {
  /** How many events came before it. */
  from: number;
  /** The events that appear for the first time, which are numbered on from the earlier ones. */
  newEvents: TraceEvent[];
  /** For each step, the number of its event. */
  numbers: Uint32Array;
  /** Whether the stream has ended. */
  isLast: boolean;
}

export const MAX_RECORDED_STEPS = 10_000_000;
const EVENTS_PER_CLOCK_READING = 1024;

/** Cuts any stream of events into chunks. Two recorders of one stream number its events alike. */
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
   * What follows the first `from` events, for about `milliseconds`. The chunk is empty if that time
   * goes on catching up.
   */
  chunk(from: number, milliseconds: number): Chunk {
    const deadline = performance.now() + milliseconds;
    const { dictionary } = this;
    const newEvents = [];
    const numbers = new NumberList();
    let isLast;
    for (let isDue = false; ;) {
      const { value: event, done } = this.events.next();
      if ((isLast = !!done)) break;
      const known = dictionary.size;
      const number = dictionary.numberOf(event);
      if (++this.position > from) {
        numbers.push(number);
        if (number === known) newEvents.push(structuredClone(event));
      }
      isDue ||= this.position % EVENTS_PER_CLOCK_READING === 0 && performance.now() >= deadline;
      // Only the next event tells whether the call for a new move has begun, so no chunk ends on one.
      if (isDue && event.type !== 'place' && !isPropagation(event)) break;
      if (this.position > MAX_RECORDED_STEPS) break;
    }
    return { from, newEvents, numbers: numbers.values.slice(0, numbers.length), isLast };
  }
}

/** Records a whole stream of events as one chunk. */
export const recordAll = (
  events: Iterable<TraceEvent>,
  space?: Pick<StateSpace, 'hashEvent'>,
): Chunk => new Recorder(events, space).chunk(0, Infinity);
