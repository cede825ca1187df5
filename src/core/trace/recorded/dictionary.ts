import type { TraceEvent } from '../../events.ts';

/** Plain data as one flat list of its keys and values, with marks where lists and objects begin and end. */
type Words = unknown[];
const [LIST, OBJECT, END] = [Symbol(), Symbol(), Symbol()];

function flatten(data: unknown): Words {
  if (typeof data !== 'object' || !data) return [data];
  if (Array.isArray(data)) return [LIST, ...data.flatMap(flatten), END];
  return [OBJECT, ...Object.entries(data).flatMap(([key, value]) => [key, ...flatten(value)]), END];
}

/** Where the words go on after spelling this data from `at`, or -1 if they spell something else. */
function match(data: object, words: Words, at: number): number {
  if (Array.isArray(data)) {
    if (words[at++] !== LIST) return -1;
    for (let index = 0; index < data.length && at >= 0; index++)
      at = matchValue(data[index], words, at);
  } else {
    if (words[at++] !== OBJECT) return -1;
    for (const key in data)
      if (words[at++] !== key || (at = matchValue(data[key as never], words, at)) < 0) return -1;
  }
  return at >= 0 && words[at] === END ? at + 1 : -1;
}

const matchValue = (value: unknown, words: Words, at: number): number =>
  typeof value === 'object' && value ? match(value, words, at) : words[at] === value ? at + 1 : -1;

function hashOf(value: unknown): number {
  if (typeof value === 'number') return value + 2;
  if (typeof value === 'string') return value.length + (value.charCodeAt(0) || 0);
  if (typeof value !== 'object' || !value) return 1;
  let hash = 0;
  for (const part of Array.isArray(value) ? value : Object.values(value))
    hash = (Math.imul(hash, 37) + hashOf(part)) & 0x3fffffff;
  return hash;
}

/**
 * Numbers events in order of first appearance, so that equal events get one number. A map keyed by
 * JSON would do the same, but would take most of a recording's time.
 */
export class Dictionary {
  size = 0;
  private readonly byHash = new Map<number, { words: Words; number: number }[]>();

  constructor(private readonly quickHash?: (event: TraceEvent) => number | undefined) {}

  numberOf(event: TraceEvent): number {
    const hash = this.quickHash?.(event) ?? hashOf(event);
    let entries = this.byHash.get(hash);
    if (!entries) this.byHash.set(hash, (entries = []));
    for (const { words, number } of entries) if (match(event, words, 0) > 0) return number;
    entries.push({ words: flatten(event), number: this.size });
    return this.size++;
  }
}
