import type { Notation } from '../../notation/notation.ts';
import type { Search } from '../../puzzle/search.ts';
import { emptyPuzzle } from '../../puzzle/puzzle.ts';
import { eventsOf } from '../../solvers/events-of.ts';

/** A board on which every strategy makes each of its kinds of event. */
const SAMPLE = emptyPuzzle(5);

/** Each kind of step that a strategy has, with what to write for it. */
export function kindsOfStep({ strategy }: Search, { rowWord: row }: Notation): string[][] {
  const made = new Set<string>(
    Array.from(eventsOf({ ...SAMPLE, strategy, goal: 'all' }), ({ type }) => type),
  );
  return Object.entries({
    check: 'a square is “safe”, “blocked” or “attacked by” a queen (any one will do)',
    place: 'a queen goes on',
    prune: `she strikes options, ${row} by ${row}: say how many, and stop at a ${row} that is emptied`,
    revise: `options are struck that have no support in another ${row}`,
    settle: 'the queue of arcs runs out',
    test: 'a full board is tested',
    solution: 'a full board is recorded',
    backtrack: 'a queen comes off',
  }).filter(([type]) => made.has(type));
}
