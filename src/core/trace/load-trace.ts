import type { TraceEvent } from '../events.ts';
import type { Search } from '../search.ts';
import type { StateSpace } from '../state-space.ts';
import { RecordedTrace } from './recorded/recorded-trace.ts';
import type { Chunk } from './recorded/recorder.ts';
import type { Facts, Trace } from './trace.ts';

/** Returns the trace of events that were recorded elsewhere, such as those of a student's program. */
export const loadTrace = <State, Event extends TraceEvent>(
  search: Search,
  space: StateSpace<State, Event>,
  events: Chunk,
  facts?: Facts<State, Event>,
): Trace<State, Event> =>
  new RecordedTrace(search, space, { read: () => events, readOn: async () => events }, facts);
