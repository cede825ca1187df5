import { greatest, group } from 'd3-array';
import { MAX_SIZE } from '../../../problems/queens/rules/puzzle.ts';
import type { Hypothesis, SearchNode } from './hypothesis.ts';
import {
  isInteger,
  listVariableNames,
  readVariable,
  type LoopIteration,
  type ProgramEvent,
} from './program-events.ts';

/** Returns the columns of the queens that are on the board at one turn of a loop. */
type PathAt = (turn: LoopIteration) => unknown[] | undefined;

/** Returns undefined unless each turn places at most one queen, as a depth-first search does. */
function buildHypothesis(
  turns: LoopIteration[],
  source: string,
  pathAt: PathAt,
): Hypothesis | undefined {
  const root: SearchNode = { start: turns[0], end: undefined, depth: 0, parts: [] };
  const columns = new Map<SearchNode, number>();
  const nodes = [root];
  for (const turn of turns) {
    const path = pathAt(turn)?.map((queen) => (Array.isArray(queen) ? queen[1] : queen));
    if (!path) continue;
    let kept = 0;
    const maxShared = Math.min(path.length, nodes.length - 1);
    while (kept < maxShared && columns.get(nodes[kept + 1]) === path[kept]) kept++;
    for (const node of nodes.splice(kept + 1)) node.end = turn;
    if (kept === path.length) continue;
    const col = path[kept];
    if (kept + 1 < path.length || kept >= MAX_SIZE || !isInteger(col) || col < 0) return undefined;
    const node = { start: turn, end: undefined, depth: kept + 1, parts: [] };
    nodes[kept].parts.push(node);
    nodes.push(node);
    columns.set(node, col);
  }
  return { root, source, columns };
}

/** Returns every way to interpret the turns of the busiest loop as placing and removing queens. */
export function hypothesizeFromLoop(entries: readonly ProgramEvent[]): Hypothesis[] {
  const all = entries.filter((entry) => entry.type === 'iteration');
  const turns = greatest(group(all, ({ line }) => line).values(), ({ length }) => length);
  if (!turns) return [];
  const middle = turns[turns.length >> 1];
  const findNames = (is: (value: unknown) => boolean) =>
    listVariableNames(middle).filter((name) => is(readVariable(middle, name)));

  return findNames(Array.isArray).flatMap((source) => {
    const listAt: PathAt = (turn) => [readVariable(turn, source)].find(Array.isArray);
    // A list of fixed length holds queens only up to the loop's current row.
    const upToRow = findNames(isInteger).flatMap((row) =>
      [0, 1].map((first): PathAt => (turn) => {
        const end = readVariable(turn, row);
        return isInteger(end) ? listAt(turn)?.slice(first, Math.max(0, end)) : undefined;
      }),
    );
    return [listAt, ...upToRow].flatMap((pathAt) => buildHypothesis(turns, source, pathAt) ?? []);
  });
}
