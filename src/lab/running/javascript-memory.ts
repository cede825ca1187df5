import { fieldsOf, hostObjects } from './show.ts';

const WORD = 8;
const HEADER = 32;
const DEEPEST = 5;
const MOST_FIELDS = 32;

/**
 * Roughly the bytes that a value holds, from a sample of its parts. A worker cannot read its own
 * heap, and one that fills it may take the whole tab with it.
 */
export function estimateMemory(value: unknown, depth = 0): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || !value || value === globalThis || depth > DEEPEST) return 0;
  if (hostObjects.has(value)) return 0;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength;
  const inner = (part: unknown) => WORD + estimateMemory(part, depth + 1);
  if (value instanceof Set || value instanceof Map)
    return value.size * (HEADER + inner(value.values().next().value));
  if (!Array.isArray(value))
    return fieldsOf(value)
      .slice(0, MOST_FIELDS)
      .reduce((sum, [, field]) => sum + inner(field), HEADER);
  const last = value.at(-1);
  const isShared = typeof last === 'object' && last === value.at(-2);
  return HEADER + value.length * (isShared ? WORD : inner(last));
}

/** Engines refuse a string, an array or a buffer that is too large, each in its own words. */
const REFUSALS =
  /out of memory|allocation (failed|size overflow)|Invalid string length|(Map|Set) maximum size exceeded/i;

export const isOutOfMemory = (error: unknown): boolean =>
  REFUSALS.test(error instanceof Error ? error.message : error === 'out of memory' ? error : '');
