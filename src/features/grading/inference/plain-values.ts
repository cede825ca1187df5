import { isReference, isTuple, type Value } from '../recording/format.ts';
import type { Frame, Heap } from '../recording/state.ts';
import { getObject, listEntries } from '../recording/values.ts';

/** Maps each variable's name to its value. An object's field is named like `self.board`. */
export type Variables = Record<string, unknown>;

/**
 * Turns recorded values into numbers, strings and arrays. A tuple, a map with numbers as its keys and
 * a small object all become arrays. An array is reused for as long as its object has not changed.
 */
export class PlainValues {
  private readonly arrays = new Map<number, unknown[]>();
  /** For each object, the objects whose arrays contain its array. */
  private readonly containers = new Map<number, Set<number>>();

  /** Call this with the objects that have changed. */
  forget(ids: Iterable<number>): void {
    for (const id of ids) if (this.arrays.delete(id)) this.forget(this.containers.get(id) ?? []);
  }

  /** If two frames have a variable of the same name, the earlier frame's counts. */
  listVariables(frames: readonly Frame[], heap: Heap): Variables {
    const variables: Variables = Object.create(null);
    for (const { names, values } of frames)
      values.forEach((value, at) => {
        const object = getObject(value, heap);
        if (object?.kind !== 'object' || /^\d/.test(String(object.items?.[0])))
          variables[names[at]] ??= this.convert(value, heap);
        else
          for (const [key, field] of listEntries(object))
            variables[`${names[at]}.${key}`] ??= this.convert(field, heap);
      });
    return variables;
  }

  private convert(value: Value, heap: Heap, container?: number): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (isTuple(value)) return value.tuple.map((item) => this.convert(item, heap, container));
    if (!isReference(value)) return undefined;
    const [id] = value;
    if (container) this.containers.set(id, (this.containers.get(id) ?? new Set()).add(container));
    const [object, known] = [heap.get(id), this.arrays.get(id)];
    if (known || !object?.items || object.kind === 'set') return known;
    // It is stored before it is filled, since an object may contain itself.
    const array: unknown[] = [];
    this.arrays.set(id, array);
    if (object.kind === 'list')
      for (const item of object.items) array.push(this.convert(item, heap, id));
    else
      for (const [key, item] of listEntries(object)) {
        const isIndex = /^\d{1,2}$/.test(String(key));
        if (isIndex || object.kind === 'object')
          array[isIndex ? Number(key) : array.length] = this.convert(item, heap, id);
      }
    return array;
  }
}
