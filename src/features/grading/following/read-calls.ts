import { greatest, least } from 'd3-array';
import { MAX_SIZE } from '../../../problems/queens/rules/puzzle.ts';
import type { Call, Entry } from '../running/record.ts';
import { childrenOf, visitsUnder, type Reading, type Visit } from './reading.ts';
import { isWhole, namesIn, type Values } from './values.ts';

const ROW_ARGUMENT = /^\((r|row|k|i|depth|level)$/;

/** Takes a column out of a variable, given how many queens came before. */
type Pick = (value: unknown, row: number) => unknown;

/** Where the newest queen is in a list that counts from 0 or 1, or grows at either end. */
const ELEMENTS: Pick[] = [
  (list, row) => (list as unknown[])[row],
  (list, row) => (list as unknown[])[row + 1],
  (list) => (list as unknown[]).at(-1),
  (list) => (list as unknown[])[0],
];

/** In a row of squares, the one that is unlike the others. */
function oddSquare(row: unknown): number | undefined {
  const squares = typeof row === 'string' || Array.isArray(row) ? [...row] : [];
  const countOf = (square: unknown) => squares.filter((other) => other === square).length;
  const rarest = least(squares, countOf);
  return squares.length > 2 && countOf(rarest) === 1 ? squares.indexOf(rarest) : undefined;
}

const PARTS: ((element: unknown) => unknown)[] = [
  (element) => element,
  (pair) => (Array.isArray(pair) && pair.length === 2 ? pair[1] : undefined),
  (pair) => (Array.isArray(pair) && pair.length === 2 ? pair[0] : undefined),
  oddSquare,
];

const PICKS: Pick[] = [
  (value) => value,
  (bit) => (isWhole(bit) ? Math.log2(bit) : undefined),
  ...ELEMENTS.flatMap((element) =>
    PARTS.map(
      (part): Pick =>
        (list, row) =>
          Array.isArray(list) && part(element(list, row)),
    ),
  ),
];

/** The calls of one function, under a root that stands for the rest of the program. */
function treeOf(entries: readonly Entry[], name: string): Visit {
  const top: Visit = { start: undefined, end: undefined, depth: 0, parts: [] };
  const visits = [top];
  const open: Call[] = [];
  for (const entry of entries) {
    const visit = visits.at(-1)!;
    if (entry.type === 'answer') visit.parts.push(entry);
    if (entry.type === 'return' && open.pop()?.name === name) visits.pop()!.end = entry;
    if (entry.type !== 'call') continue;
    open.push(entry);
    if (entry.name !== name) continue;
    // Runaway recursion is followed as far as any board could go.
    if (visits.length > MAX_SIZE + 1) break;
    const child = { start: entry, end: undefined, depth: visits.length, parts: [] };
    visit.parts.push(child);
    visits.push(child);
  }
  return top;
}

const oneLevelUp = (visit: Visit): Visit => ({
  ...visit,
  depth: visit.depth - 1,
  parts: visit.parts.map((part) => ('parts' in part ? oneLevelUp(part) : part)),
});

function* readingsOf(root: Visit, values: Values): Generator<Reading> {
  const visits = visitsUnder(root);
  const read = (name: string, pick: Pick) => {
    const numbers = new Map<Visit, number>();
    for (const visit of visits) {
      const number = pick(values.of(visit.start!, name), visit.depth - 1);
      if (!isWhole(number) || number < 0 || number > MAX_SIZE) return undefined;
      numbers.set(visit, number);
    }
    return numbers;
  };
  const siblingsDiffer = (keyOf: (visit: Visit) => unknown) =>
    [root, ...visits]
      .map(childrenOf)
      .every((children) => new Set(children.map(keyOf)).size === children.length);

  const names = visits.length ? namesIn(visits[0].start!) : [];
  // If an argument counts the depth at first and later does not, the depth is not the row.
  const losesCount = names.some((name) => {
    const isDepth = (visit: Visit) => values.of(visit.start!, name) === visit.depth;
    const startsAsDepth = visits
      .slice(0, 3)
      .every((visit, at) => visit.depth > at && isDepth(visit));
    return ROW_ARGUMENT.test(name) && startsAsDepth && !visits.every(isDepth);
  });
  for (const source of losesCount ? [] : names)
    for (const pick of PICKS) {
      const columns = read(source, pick);
      if (columns && siblingsDiffer((visit) => columns.get(visit))) yield { root, source, columns };
    }

  // A program that picks its rows, or tries every square, has a variable for each half of it.
  const numbers = names.flatMap((name) => {
    const all = read(name, PICKS[0]);
    return all && new Set(all.values()).size > 2 ? [[name, all] as const] : [];
  });
  for (const [, rows] of numbers)
    for (const [source, columns] of numbers)
      if (rows !== columns && siblingsDiffer((at) => `${rows.get(at)} ${columns.get(at)}`))
        yield { root, source, columns, rows };
}

/** Every way to see the calls of a recursive function as queens going on. */
export function* readCalls(entries: readonly Entry[], values: Values): Generator<Reading> {
  const names = new Set(entries.flatMap((entry) => (entry.type === 'call' ? entry.name : [])));
  for (const name of names) {
    const top = treeOf(entries, name);
    const longest = greatest(childrenOf(top), (visit) => visitsUnder(visit).length);
    if (!longest || !childrenOf(longest).length) continue;
    // The outermost call is the whole search, or else each has a queen of the first row.
    yield* readingsOf(oneLevelUp(longest), values);
    yield* readingsOf(top, values);
  }
}
