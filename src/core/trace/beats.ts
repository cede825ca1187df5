import { lineTag, type TraceEvent } from '../events.ts';
import type { Frame, Snapshot } from './snapshot.ts';
import type { Trace } from './trace.ts';

/** A beat is a function call or a return. It happens between two steps, and has no step number of its own. */
export interface Beat<State = unknown, Event extends TraceEvent = TraceEvent> {
  type: 'call' | 'return';
  /** The call stack, with the call that begins or ends on top. */
  frames: Frame<State, Event>[];
  returned?: unknown;
  /**
   * The tags of the lines that may be running. A listing highlights the first of them that it has.
   */
  lines: string[];
}

/** Returns the calls and returns that the program makes after a step and before the next. */
export function beatsAfter<State, Event extends TraceEvent>(
  trace: Trace<State, Event>,
  snapshot: Snapshot<State, Event>,
): Beat<State, Event>[] {
  const { step, node, event } = snapshot;
  const stopsAtFirst = trace.search.goal === 'first';
  const beats: Beat<State, Event>[] = [];
  let { frames } = snapshot;

  if (node.parent && node.callStart === step) {
    frames = [...frames, { node, call: trace.callOf(node), step }];
    beats.push({ type: 'call', frames, lines: ['recurse'] });
  }

  const returnsEarly = event && ['solution', 'jump'].includes(lineTag(event));
  const lines = [returnsEarly ? lineTag(event) : 'return', frames.length > 1 ? 'recurse' : 'start'];

  // The first solution ends the search, so every call on the stack returns true.
  if (step === trace.total && event?.type === 'solution' && stopsAtFirst) {
    for (let depth = frames.length; depth > 0; depth--) {
      const tags = depth === frames.length ? lines : ['recurse'];
      beats.push({ type: 'return', frames: frames.slice(0, depth), returned: true, lines: tags });
    }
  } else if (step === trace.total && !node.parent) {
    // The search has run to its end, so the outermost call returns.
    const returned = trace.facts?.finalResult(snapshot) ?? (stopsAtFirst ? false : undefined);
    beats.push({ type: 'return', frames, returned, lines });
  } else if (node.callStart !== undefined && node.end === step + 1 && step < trace.lastKnownStep) {
    // The next step undoes this node's move, so its call returns now.
    beats.push({ type: 'return', frames, returned: trace.at(node.end).event!.returned, lines });
  }
  return beats;
}
