import { replay } from '../core/state-space.ts';
import { ancestry } from '../core/trace/node.ts';
import { extendTrace } from './counting.ts';
import { readRequest, type SearchFlags } from './input.ts';
import { take, writeAll } from './output.ts';

interface TraceFlags extends SearchFlags {
  from: number;
  steps?: number;
  json?: boolean;
  facts?: boolean;
}

/** Runs `queenscope trace`, which prints a search's steps as sentences or as JSON Lines. */
export async function trace(size: string | undefined, flags: TraceFlags): Promise<void> {
  const request = await readRequest(size, flags);
  const { problem, search, presenter } = request;
  const trace = await extendTrace(problem.openTrace(search), request, flags.from);
  // A search with no steps at all still has a trace, which is empty.
  const from = flags.from === 1 && trace.total === 0 ? 0 : flags.from;
  const start = trace.at(from);
  const events = take(trace.eventsFrom(from), flags.steps);

  function* jsonLines() {
    for (const event of events)
      yield `${JSON.stringify(problem.toPublicEvent(event, flags.facts))}\n`;
  }

  function* sentences() {
    let { solutions } = start.counters;
    // The replay starts from the states on the path from the root, just before the first printed
    // step.
    const states = ancestry(trace.at(Math.max(0, from - 1)).node).map(({ state }) => state);
    for (const [event, state] of replay(trace.space, events, states)) {
      if (event.type === 'solution') solutions = event.number!;
      yield `${String(event.step).padStart(6)}  ${presenter.describeStep(event, state)}\n`;
    }
    if (flags.steps === undefined) yield `${presenter.describeEnding(solutions)}\n`;
  }

  await writeAll(flags.json ? jsonLines() : sentences());
}
