import { nameObjects } from '../recording/changes.ts';
import { isReference, isTuple, type Language, type Value } from '../recording/format.ts';
import type { ReplayedMoment } from '../recording/replayer.ts';
import { getVariable, type Frame, type Heap } from '../recording/state.ts';
import { isSameValue, nameField } from '../recording/values.ts';
import type { RecursiveCall, SharedChange } from './history.ts';
import { asCode, type Hint } from './hint.ts';
import type { SourceText } from './source-text.ts';

/** A recursive call has stored a list that the search is still working on. */
interface Save {
  /** The name of the place that it went into, such as `results`. */
  target: string;
  /** The object that the target holds, unless the target is a plain variable. */
  targetId?: number;
  variable: string;
  call: RecursiveCall;
  line: number;
  /** True if the stored list is a shallow copy, which shares its rows. */
  isShallowCopy: boolean;
  /** The moment at which another call first destroys a part of it. */
  damagedAt?: number;
}

/** Lists the shared collections in a value. It looks inside only what the call has made itself. */
function listSharedParts(
  value: Value | undefined,
  heap: Heap,
  lastSharedId: number,
  depth = 0,
): number[] {
  const listIn = (parts: readonly Value[]) =>
    depth > 2 ? [] : parts.flatMap((part) => listSharedParts(part, heap, lastSharedId, depth + 1));
  if (isTuple(value)) return listIn(value.tuple);
  const object = isReference(value) && heap.get(value[0]);
  if (!object) return [];
  if (value[0] > lastSharedId) return listIn(object.items ?? []);
  return object.kind === 'object' ? [] : [value[0]];
}

/** Finds results that are saved by reference, and then change as the search goes on. */
export class NoCopyFinder {
  /** The key is the id of the stored object. */
  private readonly saves = new Map<number, Save>();
  /** For each object and each variable's object, the calls that have changed it. */
  private readonly writers = new Map<number, Set<RecursiveCall>>();
  /** The collections that have lost an item. Those are stacks, and not lists of results. */
  private readonly stacks = new Set<number>();
  private frames: readonly Frame[] = [];

  constructor(private readonly language: Language) {}

  readonly visit = (at: ReplayedMoment, call: RecursiveCall, changes: SharedChange[]): void => {
    for (const change of changes) {
      const { objectId, name, from, to, kind, key } = change;
      if (to === undefined) this.stacks.add(name.rootId);
      // A shared table whose counts go up loses nothing.
      const isCounting = kind === 'map' && typeof from === 'number' && Number(to) > from;
      for (const id of [objectId, name.rootId]) {
        const save = this.saves.get(id);
        if (save && save.call !== call && from !== undefined && !isCounting)
          save.damagedAt ??= at.moment;
        this.writers.set(id, (this.writers.get(id) ?? new Set()).add(call));
      }
      const target =
        kind === 'object' && !name.keys.length
          ? nameField(name.text, key, this.language)
          : name.variable;
      this.noteSave(at, call, to, target, name.rootId);
    }
    at.state.stack.forEach((frame, depth) => {
      const before = this.frames[depth];
      if (
        frame.callId >= call.id ||
        before?.callId !== frame.callId ||
        before.values === frame.values
      )
        return;
      frame.names.forEach((name, index) => {
        if (!isSameValue(getVariable(before, name), frame.values[index]))
          this.noteSave(at, call, frame.values[index], name);
      });
    });
    this.frames = [...at.state.stack];
  };

  listHints(source: SourceText): Hint[] {
    return [...this.saves.values()]
      .filter(({ damagedAt, targetId }) => damagedAt && !this.stacks.has(targetId!))
      .sort((a, b) => a.damagedAt! - b.damagedAt!)
      .map(({ target, variable, line, damagedAt, isShallowCopy }) => ({
        kind: 'no-copy',
        variable,
        line,
        moment: damagedAt!,
        question: isShallowCopy
          ? `What ${source.nameLine(line)} puts into ${asCode(target)} shares its rows with ${asCode(variable)}, and the search goes on to change them. Should each row be copied too?`
          : `${asCode(variable)} itself goes into ${asCode(target)} on ${source.nameLine(line)}, and the search goes on to change it. Should that line save a copy?`,
      }));
  }

  private noteSave(
    { state }: ReplayedMoment,
    call: RecursiveCall,
    value: Value | undefined,
    target: string,
    targetId?: number,
  ): void {
    const parts = listSharedParts(value, state.heap, call.lastSharedId).filter(
      (id) => !this.saves.has(id),
    );
    if (!parts.length) return;
    // The target is hidden, so that the stored object is named as the search knows it.
    const stack = state.stack.map((frame) => ({
      ...frame,
      values: frame.values.map((each, at) => (frame.names[at] === target ? null : each)),
    }));
    const names = nameObjects({ ...state, stack }, this.language);
    for (const id of parts) {
      const name = names.get(id);
      const isWorkedOn = [...(this.writers.get(id) ?? [])].some((writer) => writer !== call);
      if (!name || name.variable === target || name.rootId === targetId || !isWorkedOn) continue;
      const { line } = state.stack.at(-1)!;
      const isShallowCopy = name.keys.length > 0 && !isSameValue(value, [id]);
      this.saves.set(id, { target, targetId, variable: name.variable, call, line, isShallowCopy });
    }
  }
}
