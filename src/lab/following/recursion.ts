import type { Call, Entry, Outcome } from '../running/record.ts';

export const entriesOf = ({ record }: Outcome): Entry[] =>
  JSON.parse(`[${record.trimEnd().replaceAll('\n', ',')}]`);

/** No board needs a call inside this many others. */
const TOO_DEEP = 100;

/** What its calls suggest of a program that has no search to show. */
export function causeOfNoSearch(outcome: Outcome): string | undefined {
  const open: Call[] = [];
  let [hasRecursed, hasCalledHelper] = [false, false];
  for (const entry of entriesOf(outcome)) {
    if (entry.type === 'turn') return undefined;
    if (entry.type === 'return') open.pop();
    if (entry.type !== 'call') continue;
    const earlier = open.findLast(({ name }) => name === entry.name);
    hasRecursed ||= !!earlier;
    hasCalledHelper ||= open.length > 0;
    if (open.push(entry) < TOO_DEEP || !earlier) continue;
    return JSON.stringify(earlier.args) === JSON.stringify(entry.args)
      ? `${entry.name} calls itself with the same arguments, and so never comes to the next row`
      : `${entry.name} has no case that ends it on a full board`;
  }
  return hasCalledHelper && !hasRecursed && outcome.ending.cause === 'finished'
    ? 'the search never calls itself: that call is missing, or its test for attacks passes no square of the empty board'
    : undefined;
}
