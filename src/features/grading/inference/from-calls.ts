import { greatest, least } from 'd3-array';
import { MAX_SIZE } from '../../../problems/queens/rules/puzzle.ts';
import { listChildren, listDescendants, type Hypothesis, type SearchNode } from './hypothesis.ts';
import {
  isInteger,
  listVariableNames,
  readVariable,
  type Call,
  type ProgramEvent,
} from './program-events.ts';

const ROW_ARGUMENT = /^\((r|row|k|i|depth|level)$/;

/**
 * Extracts a column from a variable's value. `row` is the number of queens that were placed before.
 */
type Pick = (value: unknown, row: number) => unknown;

/**
 * These find the newest queen in a list that is indexed from 0 or from 1, or that grows at either
 * end.
 */
const ELEMENTS: Pick[] = [
  (list, row) => (list as unknown[])[row],
  (list, row) => (list as unknown[])[row + 1],
  (list) => (list as unknown[]).at(-1),
  (list) => (list as unknown[])[0],
];

/** Returns the index of the one square in a row that differs from the others. */
function findOddSquare(row: unknown): number | undefined {
  const squares = typeof row === 'string' || Array.isArray(row) ? [...row] : [];
  const countEqual = (square: unknown) => squares.filter((other) => other === square).length;
  const rarest = least(squares, countEqual);
  return squares.length > 2 && countEqual(rarest) === 1 ? squares.indexOf(rarest) : undefined;
}

/** These find the column in one element: a number, a pair in either order, or a row of a grid. */
const PARTS: ((element: unknown) => unknown)[] = [
  (element) => element,
  (pair) => (Array.isArray(pair) && pair.length === 2 ? pair[1] : undefined),
  (pair) => (Array.isArray(pair) && pair.length === 2 ? pair[0] : undefined),
  findOddSquare,
];

/** A variable may hold the column itself, a bit mask of it, or a list of all the queens. */
const PICKS: Pick[] = [
  (value) => value,
  (bit) => (isInteger(bit) ? Math.log2(bit) : undefined),
  ...ELEMENTS.flatMap((element) =>
    PARTS.map(
      (part): Pick =>
        (list, row) =>
          Array.isArray(list) && part(element(list, row)),
    ),
  ),
];

/** Builds the call tree of one function, under a root that stands for the rest of the program. */
function buildCallTree(entries: readonly ProgramEvent[], name: string): SearchNode {
  const top: SearchNode = { start: undefined, end: undefined, depth: 0, parts: [] };
  const nodes = [top];
  const open: Call[] = [];
  for (const entry of entries) {
    const node = nodes.at(-1)!;
    if (entry.type === 'predicate') node.parts.push(entry);
    if (entry.type === 'return' && open.pop()?.name === name) nodes.pop()!.end = entry;
    if (entry.type !== 'call') continue;
    open.push(entry);
    if (entry.name !== name) continue;
    // Endless recursion is read only to the depth of the largest board.
    if (nodes.length > MAX_SIZE + 1) break;
    const child = { start: entry, end: undefined, depth: nodes.length, parts: [] };
    node.parts.push(child);
    nodes.push(child);
  }
  return top;
}

const oneLevelUp = (node: SearchNode): SearchNode => ({
  ...node,
  depth: node.depth - 1,
  parts: node.parts.map((part) => ('parts' in part ? oneLevelUp(part) : part)),
});

function* listHypotheses(root: SearchNode): Generator<Hypothesis> {
  const nodes = listDescendants(root);
  const known = new Map<string, Map<SearchNode, number>>();
  const read = (name: string, pick: Pick) => {
    const numbers: number[] = [];
    for (const node of nodes) {
      const number = pick(readVariable(node.start!, name), node.depth - 1);
      if (!isInteger(number) || number < 0 || number > MAX_SIZE) return undefined;
      numbers.push(number);
    }
    // Several variables often hold the same column, and then they share one map.
    const key = numbers.join();
    if (!known.has(key)) known.set(key, new Map(nodes.map((node, at) => [node, numbers[at]])));
    return known.get(key);
  };
  const families = [root, ...nodes].map(listChildren).filter(({ length }) => length > 1);
  const siblingsDiffer = (getKey: (node: SearchNode) => unknown) =>
    families.every((children) => new Set(children.map(getKey)).size === children.length);

  const names = nodes.length ? listVariableNames(nodes[0].start!) : [];
  // If an argument equals the depth at first and later does not, then the depth is not the row.
  const losesCount = names.some((name) => {
    const isDepth = (node: SearchNode) => readVariable(node.start!, name) === node.depth;
    const startsAsDepth = nodes.slice(0, 3).every((node, at) => node.depth > at && isDepth(node));
    return ROW_ARGUMENT.test(name) && startsAsDepth && !nodes.every(isDepth);
  });
  for (const source of losesCount ? [] : names)
    for (const pick of PICKS) {
      const columns = read(source, pick);
      if (columns && siblingsDiffer((node) => columns.get(node))) yield { root, source, columns };
    }

  // A program that picks its rows, or tries every square, has one variable for the row and one for
  // the column.
  const numbers = names.flatMap((name) => {
    const all = read(name, PICKS[0]);
    return all && new Set(all.values()).size > 2 ? [[name, all] as const] : [];
  });
  for (const [, rows] of numbers)
    for (const [source, columns] of numbers)
      if (rows !== columns && siblingsDiffer((at) => `${rows.get(at)} ${columns.get(at)}`))
        yield { root, source, columns, rows };
}

/** Yields every way to interpret the calls of a recursive function as placements of queens. */
export function* hypothesizeFromCalls(entries: readonly ProgramEvent[]): Generator<Hypothesis> {
  const names = new Set(entries.flatMap((entry) => (entry.type === 'call' ? entry.name : [])));
  for (const name of names) {
    const top = buildCallTree(entries, name);
    const longest = greatest(listChildren(top), (node) => listDescendants(node).length);
    if (!longest || !listChildren(longest).length) continue;
    // Either the outermost call is the whole search, or there is one outermost call for each queen
    // of the first row.
    yield* listHypotheses(oneLevelUp(longest));
    yield* listHypotheses(top);
  }
}
