import { toQueensFrame } from '../../../problems/queens/frame.ts';
import { nQueens } from '../../../problems/queens/index.ts';
import type { Notation } from '../../../problems/queens/notation.ts';
import { emptyPuzzle } from '../../../problems/queens/rules/puzzle.ts';
import { describeRows } from '../../../problems/queens/sentences/rows.ts';
import type { QueensSnapshot } from '../../../problems/queens/state-space.ts';

/** On this board every strategy makes each of its kinds of event, jumps included. */
const SAMPLE = emptyPuzzle(6);

/** This is what a student must be told, besides the code, to write the trace that the key has. */
export interface Rules {
  /** Each entry is a kind of step, and what to write for it. */
  kinds: [type: string, instruction: string][];
  /** These sentences settle the order of the steps where the code leaves it open. */
  order: string[];
}

/** Runs a strategy on a sample board to see which kinds of step it makes, and describes those. */
export function describeRules(strategy: string, notation: Notation): Rules {
  const { rowWord: row, colWord: col } = notation;
  const events = [...nQueens.runSolver(nQueens.normalizeSearch({ ...SAMPLE, strategy }))];
  const placementCauses = new Set(events.map((event) => event.type === 'place' && event.cause));
  const hasJumps = events.some((event) => event.type === 'backtrack' && event.skipped);
  const rowOrder = `${notation.row(0)} before ${notation.row(1)}`;
  const colOrder = `${notation.col(0)} before ${notation.col(1)}`;
  const kinds = Object.entries({
    check: 'a square is “safe”, “blocked” or “attacked by” a queen (any one will do)',
    place: 'a queen is placed',
    prune: `the new queen removes options, ${row} by ${row}: say how many, and stop at a ${row} that is emptied`,
    revise: `options with no support in another ${row} are removed`,
    settle: 'the queue of arcs becomes empty',
    test: 'a full board “passes”, or one queen “attacks” another (any pair will do)',
    solution: 'a full board is recorded',
    backtrack: `a queen is removed${hasJumps ? `. If that ${row} is not among the culprits, write “jumps back to” the latest ${row} that is, or “jumps out” if there is none` : ''}`,
  }).filter(([type]) => events.some((event) => event.type === type));
  const order = [
    (placementCauses.has('fewest') || placementCauses.has('least')) &&
      `If ${row}s tie for the fewest options, take the earliest (${rowOrder}).`,
    placementCauses.has('least') && `If scores tie, take the earliest ${col} (${colOrder}).`,
    (placementCauses.has('option') || placementCauses.has('fewest')) &&
      `Try the options in order (${colOrder}).`,
  ].filter((sentence) => sentence !== false);
  return { kinds, order };
}

/**
 * Lists each open call's conflict set: the rows that it blames for its failures. A worksheet that
 * starts in the middle of a search must give these, since later backjumps depend on them.
 */
export function describeConflictSets({ frames }: QueensSnapshot, notation: Notation): string[] {
  const blaming = frames
    .map(toQueensFrame)
    .flatMap(({ row, conflictSet }) =>
      row !== undefined && conflictSet?.length
        ? `${notation.row(row)} blames ${describeRows(conflictSet, notation)}`
        : [],
    );
  return blaming.length ? [`So far, ${blaming.join('; ')}.`] : [];
}
