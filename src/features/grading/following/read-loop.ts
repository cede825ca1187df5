import { greatest, group } from 'd3-array';
import { MAX_SIZE } from '../../../problems/queens/rules/puzzle.ts';
import type { Entry, Turn } from '../running/record.ts';
import type { Reading, Visit } from './reading.ts';
import { isWhole, namesIn, type Values } from './values.ts';

/** The columns of the queens that stand as a loop comes round. */
type PathAt = (turn: Turn) => unknown[] | undefined;

/** Undefined unless each turn puts on one queen at most, as a depth-first search does. */
function readingOf(turns: Turn[], source: string, pathAt: PathAt): Reading | undefined {
  const root: Visit = { start: turns[0], end: undefined, depth: 0, parts: [] };
  const columns = new Map<Visit, number>();
  const visits = [root];
  for (const turn of turns) {
    const path = pathAt(turn)?.map((queen) => (Array.isArray(queen) ? queen[1] : queen));
    if (!path) continue;
    let kept = 0;
    const most = Math.min(path.length, visits.length - 1);
    while (kept < most && columns.get(visits[kept + 1]) === path[kept]) kept++;
    for (const visit of visits.splice(kept + 1)) visit.end = turn;
    if (kept === path.length) continue;
    const col = path[kept];
    if (kept + 1 < path.length || kept >= MAX_SIZE || !isWhole(col) || col < 0) return undefined;
    const visit = { start: turn, end: undefined, depth: kept + 1, parts: [] };
    visits[kept].parts.push(visit);
    visits.push(visit);
    columns.set(visit, col);
  }
  return { root, source, columns };
}

/** Every way to see the turns of the busiest loop as queens going on and coming off. */
export function readLoop(entries: readonly Entry[], values: Values): Reading[] {
  const all = entries.filter((entry) => entry.type === 'turn');
  const turns = greatest(group(all, ({ line }) => line).values(), ({ length }) => length);
  if (!turns) return [];
  const middle = turns[turns.length >> 1];
  const namesOf = (is: (value: unknown) => boolean) =>
    namesIn(middle).filter((name) => is(values.of(middle, name)));

  return namesOf(Array.isArray).flatMap((source) => {
    const listAt: PathAt = (turn) => [values.of(turn, source)].find(Array.isArray);
    // A list of fixed length holds queens only up to the row that the loop is in.
    const upToRow = namesOf(isWhole).flatMap((row) =>
      [0, 1].map((first): PathAt => (turn) => {
        const end = values.of(turn, row);
        return isWhole(end) ? listAt(turn)?.slice(first, Math.max(0, end)) : undefined;
      }),
    );
    return [listAt, ...upToRow].flatMap((pathAt) => readingOf(turns, source, pathAt) ?? []);
  });
}
