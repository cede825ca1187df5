import type { TraceEvent } from '../../events.ts';

/** Plain data as one flat list of its keys and values, with markers around each array and object. */
type Tokens = unknown[];
const [LIST, OBJECT, END] = [Symbol(), Symbol(), Symbol()];

function flatten(data: unknown): Tokens {
  if (typeof data !== 'object' || !data) return [data];
  if (Array.isArray(data)) return [LIST, ...data.flatMap(flatten), END];
  return [OBJECT, ...Object.entries(data).flatMap(([key, value]) => [key, ...flatten(value)]), END];
}

/** Compares data with the tokens from `at` on. Returns the index after the match, or -1 if they differ. */
function match(data: object, tokens: Tokens, at: number): number {
  if (Array.isArray(data)) {
    if (tokens[at++] !== LIST) return -1;
    for (let index = 0; index < data.length && at >= 0; index++)
      at = matchValue(data[index], tokens, at);
  } else {
    if (tokens[at++] !== OBJECT) return -1;
    for (const key in data)
      if (tokens[at++] !== key || (at = matchValue(data[key as never], tokens, at)) < 0) return -1;
  }
  return at >= 0 && tokens[at] === END ? at + 1 : -1;
}

const matchValue = (value: unknown, tokens: Tokens, at: number): number =>
  typeof value === 'object' && value
    ? match(value, tokens, at)
    : tokens[at] === value
      ? at + 1
      : -1;

function hashValue(value: unknown): number {
  // Adding 2 keeps the numbers from 0 up apart from the hash of booleans and null, which is 1.
  if (typeof value === 'number') return value + 2;
  if (typeof value === 'string') return value.length + (value.charCodeAt(0) || 0);
  if (typeof value !== 'object' || !value) return 1;
  let hash = 0;
  for (const part of Array.isArray(value) ? value : Object.values(value))
    // The mask keeps the hash a small integer, which is the quickest kind of map key.
    hash = (Math.imul(hash, 37) + hashValue(part)) & 0x3fffffff;
  return hash;
}

/**
 * Interns events: equal events get the same number, in order of first appearance. A map keyed by JSON
 * would do the same, but would take most of a recording's time.
 */
export class Dictionary {
  size = 0;
  private readonly byHash = new Map<number, { tokens: Tokens; number: number }[]>();

  constructor(private readonly quickHash?: (event: TraceEvent) => number | undefined) {}

  intern(event: TraceEvent): number {
    const hash = this.quickHash?.(event) ?? hashValue(event);
    let entries = this.byHash.get(hash);
    if (!entries) this.byHash.set(hash, (entries = []));
    for (const { tokens, number } of entries) if (match(event, tokens, 0) > 0) return number;
    entries.push({ tokens: flatten(event), number: this.size });
    return this.size++;
  }
}
