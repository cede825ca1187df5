import { lineOf, type BacktrackEvent, type Returned } from '../../problems/queens/rules/events.ts';
import { frameOf, type Frame } from '../../problems/queens/frame.ts';
import type { Snapshot } from './snapshot.ts';
import type { Trace } from './trace.ts';

/** A call or a return. It lies between two steps, and has no number of its own. */
export interface Beat {
  type: 'call' | 'return';
  /** The stack, with the call that begins or ends on top. */
  frames: Frame[];
  returned?: Returned;
  /** Labels of the line that runs. The first that a listing has is the one. */
  lines: string[];
}

/** No backtrack follows the outermost call, so its value is taken to be of the kind that the others had. */
function outermostReturn(
  { search }: Trace,
  { frames: [{ blamed }], event, counters }: Snapshot,
): Returned | undefined {
  if (blamed) return { rows: blamed };
  if (search.goal === 'first') return false;
  return event?.type === 'backtrack' && event.returned
    ? { solutions: counters.solutions }
    : undefined;
}

/** What the program does after a step and before the next. */
export function beatsAfter(trace: Trace, snapshot: Snapshot): Beat[] {
  const { step, node, event } = snapshot;
  const beats: Beat[] = [];
  let { frames } = snapshot;
  if (node.parent && node.callStart === step) {
    frames = [...frames, frameOf(node, trace.callOf(node), step)];
    beats.push({ type: 'call', frames, lines: ['recurse'] });
  }

  const leavesEarly = event && ['solution', 'jump'].includes(lineOf(event));
  const callerLine = (depth: number) => (depth > 1 ? 'recurse' : 'start');
  const lines = [leavesEarly ? lineOf(event) : 'return', callerLine(frames.length)];
  if (step === trace.total && event?.type === 'solution' && trace.search.goal === 'first') {
    for (let depth = frames.length; depth > 0; depth--) {
      const own = depth === frames.length ? lines : ['recurse'];
      beats.push({ type: 'return', frames: frames.slice(0, depth), returned: true, lines: own });
    }
  } else if (step === trace.total && !node.parent) {
    beats.push({ type: 'return', frames, returned: outermostReturn(trace, snapshot), lines });
  } else if (node.callStart !== undefined && node.end === step + 1 && step < trace.lastKnownStep) {
    const { returned } = trace.at(node.end).event as BacktrackEvent;
    beats.push({ type: 'return', frames, returned, lines });
  }
  return beats;
}
