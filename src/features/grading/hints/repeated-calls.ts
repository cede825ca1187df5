import { greatest, sum } from 'd3-array';
import { formatInteger } from '../../../core/text/format.ts';
import { formatCall } from '../recording/describe-call.ts';
import { isReference, type Value } from '../recording/format.ts';
import type { Replayer } from '../recording/replayer.ts';
import type { Heap } from '../recording/state.ts';
import { MomentKind } from '../recording/timeline.ts';
import { formatValue, getObject } from '../recording/values.ts';
import { usesRandomness } from '../submissions/source-patterns.ts';
import { asCode, type Hint } from './hint.ts';
import type { SourceText } from './source-text.ts';

const MAX_CALLS = 20_000;
const MIN_REPEATS = 3;
/** A memo table is worth a hint only if it would save this share of the calls. */
const MIN_SHARE_SAVED = 0.25;

/** The calls that had the same arguments and the same result, while nothing else changed. */
interface Repeats {
  text: string;
  name: string;
  /** The moment at which each began. */
  starts: number[];
}

/** Two flat collections are the same if their items are. Any other object is the same only as itself. */
function identifyValue(value: Value, heap: Heap): unknown {
  const object = getObject(value, heap);
  return object?.items && object.kind !== 'object' && !object.items.some(isReference)
    ? { items: object.items }
    : value;
}

/** Finds work that a memo table would save. Calls that print or change something shared are not repeats. */
export function findRepeatedCalls(replayer: Replayer, source: SourceText): Hint[] {
  const { timeline, recording } = replayer;
  // Equal results of a random function are chance, and a memo table would change what it does.
  if (usesRandomness(recording.source)) return [];
  const open = new Map<number, { key: string; text: string; era: number; callsBefore: number }>();
  const repeats = new Map<string, Repeats>();
  /** It grows with each change to shared state. Two calls can be repeats only within one era. */
  let era = 0;
  let [calls, printed, sharedIds] = [0, 0, new Set<number>()];
  let isComplete = !recording.logLimit;

  for (const { kind, entry, state, changed } of replayer.replay()) {
    const { heap, stack, lastEnded } = state;
    if (printed < state.printed || [...changed.keys()].some((id) => sharedIds.has(id))) era++;
    printed = state.printed;
    if (kind === MomentKind.call && timeline.recursive.has(entry[2] as number)) {
      if (++calls > MAX_CALLS) {
        isComplete = false;
        break;
      }
      const { callId, function: called, values } = stack.at(-1)!;
      const key = JSON.stringify([called!.id, values.map((value) => identifyValue(value, heap))]);
      sharedIds = new Set(heap.keys());
      if (values.length)
        open.set(callId, {
          key,
          era,
          callsBefore: calls,
          text: formatCall(called!, values, heap, recording.language),
        });
    }
    const call = kind === MomentKind.return && open.get(lastEnded!.callId);
    if (!call) continue;
    open.delete(lastEnded!.callId);
    if (call.era !== era || calls === call.callsBefore || entry[2] === undefined) continue;
    const key = `${era} ${call.key} ${calls - call.callsBefore} ${formatValue(entry[2] as Value, heap, recording.language)}`;
    if (!repeats.has(key))
      repeats.set(key, { text: call.text, name: lastEnded!.function!.name, starts: [] });
    repeats.get(key)!.starts.push(timeline.calls.start[lastEnded!.callId]);
  }

  const all = [...repeats.values()];
  const worst = greatest(all, ({ starts }) => starts.length);
  const saved = sum(all, ({ starts }) => starts.length - 1);
  if (!worst || worst.starts.length < MIN_REPEATS || saved < MIN_SHARE_SAVED * (saved + all.length))
    return [];
  const { text, name, starts } = worst;
  const line = timeline.moments.line[starts[1]];
  return [
    {
      kind: 'repeated-calls',
      variable: name,
      line,
      moment: starts[1],
      question: `${asCode(text)} is worked out ${isComplete ? '' : 'at least '}${formatInteger(starts.length)} times, always with the same result. It is first repeated on ${source.nameLine(line)}. Would a memo table save that work?`,
    },
  ];
}
