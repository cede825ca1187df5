import { Op, type ObjectKind, type Value } from '../../recording/format.ts';
import type { LogLimits } from '../task.ts';
import { getFields, hostObjects } from './format-values.ts';
import type { LogWriter } from './log-writer.ts';

/** This many unreachable objects may be watched, besides a share that grows with the reachable ones. */
const SWEEP_SLACK = 8;
const UNDEFINED = { text: 'undefined' };
const OPAQUE_TYPES = [Promise, Date, RegExp, Error, WeakMap, WeakSet, ArrayBuffer, DataView];

interface Watched {
  id: number;
  object: object;
  kind: ObjectKind;
  /** How many levels under a variable it was found. */
  depth: number;
  /** The items that the log has. Undefined if the log has only their number. */
  items: unknown[] | undefined;
  length: number;
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** False for functions and modules, and for a class unless it has static fields. */
export const isData = (value: unknown): boolean =>
  typeof value === 'function'
    ? !hostObjects.has(value) && getFields(value).some(([, field]) => typeof field !== 'function')
    : value !== undefined && value !== globalThis && !hostObjects.has(value as object);

function findKind(object: object): ObjectKind | undefined {
  if (Array.isArray(object)) return 'list';
  if (object instanceof Set) return 'set';
  if (object instanceof Map) return 'map';
  const isOpaque = OPAQUE_TYPES.some((type) => object instanceof type) || 'throw' in object;
  if (isOpaque || !isData(object)) return undefined;
  return ArrayBuffer.isView(object) ? 'list' : 'object';
}

function measure({ object, kind }: Watched): number {
  if (kind === 'list') return (object as unknown[]).length;
  return kind === 'object' ? Object.keys(object).length : (object as Set<unknown>).size;
}

function listItems({ object, kind }: Watched): unknown[] {
  const items = [];
  if (kind === 'list' || kind === 'set') for (const item of object as unknown[]) items.push(item);
  else
    for (const [key, value] of kind === 'map' ? (object as Map<0, 0>) : getFields(object))
      items.push(key, value);
  return items;
}

function hasChanged(watched: Watched): boolean {
  const { object, kind, items } = watched;
  if (measure(watched) !== watched.length) return true;
  if (!items) return false;
  const current = kind === 'list' ? (object as unknown[]) : listItems(watched);
  for (let at = 0; at < items.length; at++) if (!Object.is(items[at], current[at])) return true;
  return false;
}

/**
 * Turns a program's values into those of the log, and reports how its arrays and objects change. It
 * finds changes by comparing each watched object with a shallow copy. python/heap.py does the same.
 */
export class HeapWatcher {
  private watched = new Map<object, Watched>();
  private lastId = 0;
  private sweepAt = SWEEP_SLACK;

  constructor(
    private readonly log: LogWriter,
    private readonly limits: LogLimits,
  ) {}

  get needsSweep(): boolean {
    return this.watched.size > this.sweepAt;
  }

  encode(value: unknown, depth = 0): Value {
    const { limits } = this;
    switch (typeof value) {
      case 'number':
        return Number.isFinite(value) ? value : { text: String(value) };
      case 'boolean':
        return value;
      case 'string':
        return value.length > limits.text ? { text: `'${value.slice(0, limits.text)}'…` } : value;
      case 'undefined':
        return UNDEFINED;
      case 'bigint':
      case 'symbol':
        return { text: String(value).slice(0, limits.text) };
    }
    if (value === null) return null;
    const object = value as object;
    const known = this.watched.get(object);
    if (known) return [known.id];
    const kind = findKind(object);
    const hasRoom = !depth || (depth < limits.nesting && this.watched.size < limits.objects);
    if (!kind || !hasRoom) return { text: nameType(object) + (kind ? '(…)' : '') };
    const watched = { id: ++this.lastId, object, kind, depth, items: undefined, length: 0 };
    this.watched.set(object, watched);
    this.report(watched);
    return [watched.id];
  }

  reportChanges(): void {
    for (const watched of this.watched.values()) if (hasChanged(watched)) this.report(watched);
  }

  /** Stops watching the objects that cannot be reached from these values. It empties the list. */
  sweep(pending: unknown[]): void {
    const reached = new Map<object, Watched>();
    const rootCount = pending.length;
    while (pending.length) {
      const watched = this.watched.get(pending.pop() as object);
      if (!watched) continue;
      this.watched.delete(watched.object);
      reached.set(watched.object, watched);
      for (const item of watched.items ?? []) if (isObject(item)) pending.push(item);
    }
    if (this.watched.size)
      this.log.write([Op.free, ...[...this.watched.values()].map(({ id }) => id)]);
    this.watched = reached;
    this.sweepAt = SWEEP_SLACK + 1.5 * reached.size + rootCount / 8;
  }

  /** Writes the part of an object that differs from what the log has. */
  private report(watched: Watched): void {
    const { id, object, kind, depth, items: old } = watched;
    const length = (watched.length = measure(watched));
    let items = length > this.limits.items ? undefined : listItems(watched);
    if (items && items.filter(isObject).length > this.limits.nestedItems) items = undefined;
    watched.items = items;
    const encodeAll = (some: unknown[]) => some.map((item) => this.encode(item, depth + 1));
    if (!old || !items)
      return this.log.write([
        Op.object,
        id,
        kind,
        nameType(object),
        items ? encodeAll(items) : length,
      ]);

    let [start, oldEnd, end] = [0, old.length, items.length];
    while (start < oldEnd && start < end && Object.is(old[start], items[start])) start++;
    for (; start < oldEnd && start < end && Object.is(old[oldEnd - 1], items[end - 1]); end--)
      oldEnd--;
    this.log.write([Op.splice, id, start, oldEnd - start, ...encodeAll(items.slice(start, end))]);
  }
}

function nameType(object: object): string {
  const type = typeof object === 'function' ? object : Object.getPrototypeOf(object)?.constructor;
  return String(type?.name || (typeof object === 'function' ? 'function' : 'Object'));
}
