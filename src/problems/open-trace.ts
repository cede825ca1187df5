import type { SolverEvent } from './queens/rules/events.ts';
import type { QueensSearch } from './queens/rules/search.ts';
import { eventsOf } from './queens/strategies/events-of.ts';
import { strategyById } from './queens/strategies/index.ts';
import { ComputedTrace } from './queens/computed-trace/computed-trace.ts';
import { SizeCache, type Purpose } from './queens/computed-trace/size-cache.ts';
import { RecordedTrace } from '../core/trace/recorded/recorded-trace.ts';
import { Recorder, type Chunk } from '../core/trace/recorded/recorder.ts';
import type { Trace } from '../core/trace/trace.ts';

export function recordedTrace(search: QueensSearch): Trace {
  return new RecordedTrace(search, new Recorder(eventsOf(search)), (pool, from) =>
    pool.run((tasks, milliseconds) => tasks.record(search, from, milliseconds), undefined, search),
  );
}

export type PackedEvents = Chunk;

/** A whole stream of events, fit to travel from a worker. */
export const packEvents = (events: Iterable<SolverEvent>): PackedEvents =>
  new Recorder(events).chunk(0, Infinity);

export const traceOfEvents = (search: QueensSearch, events: PackedEvents): Trace =>
  new RecordedTrace(search, { chunk: () => events }, async () => events);

/** Computed if the strategy has a counter, and otherwise recorded. */
export const openTrace = (search: QueensSearch, purpose?: Purpose): Trace =>
  strategyById(search.strategy).counter
    ? new ComputedTrace(search, new SizeCache(search, purpose))
    : recordedTrace(search);
