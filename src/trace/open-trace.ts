import type { SolverEvent } from '../puzzle/events.ts';
import type { Search } from '../puzzle/search.ts';
import { eventsOf } from '../solvers/events-of.ts';
import { strategyById } from '../solvers/index.ts';
import { ComputedTrace } from './computed/computed-trace.ts';
import { SizeCache, type Purpose } from './computed/size-cache.ts';
import { RecordedTrace } from './recorded/recorded-trace.ts';
import { Recorder, type Chunk } from './recorded/recorder.ts';
import type { Trace } from './trace.ts';

export function recordedTrace(search: Search): Trace {
  return new RecordedTrace(search, new Recorder(eventsOf(search)), (pool, from) =>
    pool.run((tasks, milliseconds) => tasks.record(search, from, milliseconds), undefined, search),
  );
}

export type PackedEvents = Chunk;

/** A whole stream of events, fit to travel from a worker. */
export const packEvents = (events: Iterable<SolverEvent>): PackedEvents =>
  new Recorder(events).chunk(0, Infinity);

export const traceOfEvents = (search: Search, events: PackedEvents): Trace =>
  new RecordedTrace(search, { chunk: () => events }, async () => events);

/** Computed if the strategy has a counter, and otherwise recorded. */
export const openTrace = (search: Search, purpose?: Purpose): Trace =>
  strategyById(search.strategy).counter
    ? new ComputedTrace(search, new SizeCache(search, purpose))
    : recordedTrace(search);
