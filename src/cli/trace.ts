import { published } from '../problems/published-events.ts';
import { describeEnding } from '../problems/queens/sentences/puzzle.ts';
import { describeStep } from '../problems/queens/sentences/steps.ts';
import { openTrace } from '../problems/open-trace.ts';
import { grow } from './counting.ts';
import { readSearch, type SearchFlags } from './input.ts';
import { take, writeAll } from './output.ts';

interface TraceFlags extends SearchFlags {
  from: number;
  steps?: number;
  json?: boolean;
  facts?: boolean;
}

export async function trace(size: string | undefined, flags: TraceFlags): Promise<void> {
  const { search, notation } = await readSearch(size, flags);
  const trace = await grow(openTrace(search), notation, flags.from);
  // A search with no steps at all still has a trace, which is empty.
  const from = flags.from === 1 && trace.total === 0 ? 0 : flags.from;
  const start = trace.at(from);
  const events = take(trace.eventsFrom(from), flags.steps);

  function* jsonLines() {
    for (const event of events) yield `${JSON.stringify(published(event, flags.facts))}\n`;
  }

  function* sentences() {
    let { solutions } = start.counters;
    for (const event of events) {
      if (event.type === 'solution') solutions = event.number;
      yield `${String(event.step).padStart(6)}  ${describeStep(event, notation)}\n`;
    }
    if (flags.steps === undefined) yield `${describeEnding(search, solutions)}\n`;
  }

  await writeAll(flags.json ? jsonLines() : sentences());
}
