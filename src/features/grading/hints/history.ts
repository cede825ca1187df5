import { group, max } from 'd3-array';
import { diffItems, nameObjects, type ItemChange, type ObjectName } from '../recording/changes.ts';
import { isCFamily, type Value } from '../recording/format.ts';
import type { ReplayedMoment, Replayer } from '../recording/replayer.ts';
import type { Frame, FunctionInfo, HeapObject, ProgramState } from '../recording/state.ts';
import { isLine, MomentKind } from '../recording/timeline.ts';
import { getObject, isSameValue } from '../recording/values.ts';

/** Bugs show early, and following more moments than this would delay the result. */
const MAX_MOMENTS = 30_000;

/** One call of a recursive function. */
export interface RecursiveCall {
  id: number;
  function: FunctionInfo;
  args: readonly Value[];
  /** Each argument as a number: its value, or the length of a string or a collection. */
  sizes: (number | undefined)[];
  /** Objects are numbered in the order in which they appear, so any later one is this call's own. */
  lastSharedId: number;
  children: RecursiveCall[];
  /** True if it goes on with a loop after a recursive call, or makes a second one. */
  branches: boolean;
  /** Undefined if it has not returned. */
  end?: { moment: number; value: Value | undefined };
}

/** A change that a recursive call, or a helper of it, makes to an object that is older than the call. */
export interface SharedChange extends ItemChange {
  call: RecursiveCall;
  objectId: number;
  kind: HeapObject['kind'];
  name: ObjectName;
  moment: number;
  line: number;
  /** The variables of the call at that moment. */
  frame: Frame;
  /** The recursive call that follows it. A change that has one is a choice. */
  child?: RecursiveCall;
  /** The next change to the same item. */
  next?: SharedChange;
}

/** A line that a recursive call runs, and that prints or changes something shared. */
export interface Effect {
  call: RecursiveCall;
  moment: number;
  line: number;
  prints: boolean;
}

export interface SearchHistory {
  calls: RecursiveCall[];
  changes: SharedChange[];
  effects: Effect[];
}

export function measure(value: Value | undefined, { heap }: ProgramState): number | undefined {
  if (typeof value === 'number') return value;
  if (typeof value === 'string') return value.length;
  if (typeof value === 'object' && value && 'tuple' in value) return value.tuple.length;
  const object = getObject(value, heap);
  return object?.kind === 'object' ? undefined : object?.length;
}

export const isAppend = ({ kind, from }: SharedChange): boolean =>
  kind === 'list' && from === undefined;

export const isUndone = ({ from, next }: SharedChange): boolean =>
  !!next && isSameValue(next.to, from);

/** C reports success and failure as 1 and 0. */
function readResultsAsBooleans(calls: RecursiveCall[]): void {
  for (const some of group(calls, (call) => call.function.id).values()) {
    const ends = some.flatMap(({ end }) => end ?? []);
    if (ends.every(({ value }) => value === 0 || value === 1))
      for (const end of ends) end.value = end.value === 1;
  }
}

/**
 * Follows the part of a recording that has its lines, and collects what each recursive call changes.
 * `visit` is called at each moment inside a recursive call.
 */
export function followSearch(
  replayer: Replayer,
  visit: (at: ReplayedMoment, call: RecursiveCall, changes: SharedChange[]) => void,
): SearchHistory {
  const { timeline, recording } = replayer;
  const history: SearchHistory = { calls: [], changes: [], effects: [] };
  const byId = new Map<number, RecursiveCall>();
  /** For each call, its changes since its last recursive call, and the line of that call. */
  const progress = new Map<RecursiveCall, { pending: SharedChange[]; callLine: number }>();
  const latest = new Map<string, SharedChange>();
  let printed = 0;

  function begin({ state }: ReplayedMoment, caller: Frame | undefined): void {
    const { callId: id, function: called, values: args } = state.stack.at(-1)!;
    const sizes = args.map((value) => measure(value, state));
    const lastSharedId = max(state.heap.keys()) ?? 0;
    const call = {
      id,
      function: called!,
      args,
      sizes,
      lastSharedId,
      children: [],
      branches: false,
    };
    history.calls.push(call);
    byId.set(id, call);
    progress.set(call, { pending: [], callLine: 0 });
    if (!caller) return;
    const parent = byId.get(caller.callId)!;
    parent.branches ||= parent.children.push(call) > 1;
    for (const change of progress.get(parent)!.pending) if (!change.next) change.child = call;
    progress.set(parent, { pending: [], callLine: caller.line });
  }

  function collectChanges(
    { state, changed, moment }: ReplayedMoment,
    frame: Frame,
  ): SharedChange[] {
    const call = byId.get(frame.callId)!;
    const shared = [...changed].filter(([id]) => id <= call.lastSharedId && state.heap.has(id));
    const names = shared.length ? nameObjects(state, recording.language) : undefined;
    const { line } = state.stack.at(-1)!;
    return shared.flatMap(([objectId, before]) => {
      const name = names!.get(objectId);
      return (name ? diffItems(before, state.heap.get(objectId)!) : []).map((item) => {
        const change = {
          ...item,
          call,
          objectId,
          kind: before.kind,
          name: name!,
          moment,
          line,
          frame,
        };
        const address = `${objectId} ${JSON.stringify(item.key)}`;
        const previous = latest.get(address);
        if (previous) previous.next = change;
        latest.set(address, change);
        return change;
      });
    });
  }

  for (const at of replayer.replay(
    Math.min(timeline.omitted.get('lines') ?? Infinity, MAX_MOMENTS),
  )) {
    const { moment, kind, state, entry } = at;
    const frame = state.stack.findLast(({ callId }) => byId.has(callId));
    const prints = state.printed > printed;
    printed = state.printed;
    if (kind === MomentKind.call && timeline.recursive.has(entry[2] as number)) begin(at, frame);
    if (kind === MomentKind.return) {
      const ended = byId.get(state.lastEnded!.callId);
      if (ended) ended.end = { moment, value: entry[2] as Value | undefined };
    }
    if (!frame || !isLine(kind)) continue;
    const call = byId.get(frame.callId)!;
    const changes = collectChanges(at, frame);
    const { pending, callLine } = progress.get(call)!;
    call.branches ||= frame.line < callLine;
    pending.push(...changes);
    history.changes.push(...changes);
    if (kind === MomentKind.effect)
      history.effects.push({ call, moment, line: frame.line, prints });
    visit(at, call, changes);
  }
  if (isCFamily(recording.language)) readResultsAsBooleans(history.calls);
  return history;
}
