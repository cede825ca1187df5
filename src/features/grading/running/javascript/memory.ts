// A page can neither measure nor limit a worker's heap. These checks catch the usual ways of
// filling it. The browser kills a program that gets past them, and ui/sandbox/sandbox.ts notices.
import { getFields, hostObjects } from './format-values.ts';

const WORD = 8;
const HEADER = 32;
const MAX_DEPTH = 5;
const MAX_FIELDS = 32;

/**
 * Estimates a value's size in bytes from a sample of its parts. `sibling` is a nearby item in the
 * same list. Anything that the two share is not counted, since it is stored only once.
 */
export function estimateMemory(value: unknown, sibling?: unknown, depth = 0): number {
  if (value === sibling || value === globalThis || depth > MAX_DEPTH) return 0;
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || !value || hostObjects.has(value)) return 0;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength;
  const inner = (part: unknown, other: unknown) => WORD + estimateMemory(part, other, depth + 1);
  if (value instanceof Set || value instanceof Map) {
    const [first, second] = value.values();
    return value.size * (HEADER + inner(first, second));
  }
  if (Array.isArray(value)) return HEADER + value.length * inner(value.at(-1), value.at(-2));
  const others = new Map(getFields(sibling instanceof Object && !(0 in sibling) ? sibling : {}));
  return getFields(value)
    .slice(0, MAX_FIELDS)
    .reduce((sum, [key, field]) => sum + inner(field, others.get(key)), HEADER);
}

const BUFFERS = [
  ...[ArrayBuffer, Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array],
  ...[Int32Array, Uint32Array, Float32Array, Float64Array, BigInt64Array, BigUint64Array],
];
/** A shorter list is not worth the time of an estimate. */
const MIN_LENGTH = 1000;

type Mapper = (item: unknown, index: number, ...rest: unknown[]) => unknown;

/**
 * Patches the built-in functions that create arrays, so that they first pass the expected size in
 * bytes to `check`. One such call can fill the heap before any variable holds its result. `restore`
 * removes the patches.
 */
export function guardAllocations(check: (bytes: number) => void) {
  const { from } = Array;
  const { fill, keys, map } = Array.prototype;

  /**
   * Wraps a mapping function, to estimate the size of the whole result from its first two items.
   */
  function withSizeCheck(mapper: Mapper, length: number): Mapper {
    if (!(length >= MIN_LENGTH)) return mapper;
    check(length * WORD);
    if (typeof mapper !== 'function') return mapper;
    let first: unknown;
    return function (this: unknown, ...args) {
      const item = mapper.apply(this, args);
      if (args[1] === 0) first = item;
      if (args[1] === 1) check(length * estimateMemory(item, first));
      return item;
    };
  }

  Object.assign(Array, {
    from(items: ArrayLike<unknown>, mapper: Mapper, self: unknown) {
      return Reflect.apply(from, this, [items, withSizeCheck(mapper, items?.length), self]);
    },
  });
  Object.assign(Array.prototype, {
    map(this: unknown[], mapper: Mapper, self: unknown) {
      return map.call(this, withSizeCheck(mapper, this.length), self);
    },
    fill(this: unknown[], value: unknown, start?: number, end?: number) {
      check(this.length * WORD);
      return fill.call(this, value, start, end);
    },
    keys(this: unknown[]) {
      check(this.length * WORD);
      return keys.call(this);
    },
  });

  const guarded = BUFFERS.map((type) => {
    const itemBytes = 'BYTES_PER_ELEMENT' in type ? type.BYTES_PER_ELEMENT : 1;
    const proxy: object = new Proxy(type, {
      construct(_, args, target) {
        if (typeof args[0] === 'number') check(args[0] * itemBytes);
        return Reflect.construct(type, args, target === proxy ? type : target);
      },
    });
    return [type.name, proxy] as const;
  });
  return {
    globals: Object.fromEntries(guarded),
    restore(): void {
      Object.assign(Array, { from });
      Object.assign(Array.prototype, { fill, keys, map });
    },
  };
}

/** Matches each JavaScript engine's message for a string, array or buffer that is too large. */
const OUT_OF_MEMORY_MESSAGES =
  /out of memory|allocation (failed|size overflow)|Invalid string length|(Map|Set) maximum size exceeded/i;

/** Firefox throws a plain string for this, and not an `Error`. */
export const isOutOfMemory = (error: unknown): boolean =>
  error === 'out of memory' ||
  (error instanceof Error && OUT_OF_MEMORY_MESSAGES.test(error.message));
