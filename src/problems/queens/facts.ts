// Facts are the fields that explain an event, such as why a queen was removed. The solver does not
// yield them, since they follow from the events around it.

import { deepCopy } from '../../core/deep-copy.ts';
import type { Goal } from '../../core/search.ts';
import { findUntriedMoves, pathTo, type OwnEvent } from '../../core/trace/node.ts';
import type { SearchTree } from '../../core/trace/search-tree.ts';
import type { Facts } from '../../core/trace/trace.ts';
import { toQueensFrame } from './frame.ts';
import type { Board } from './rules/board.ts';
import {
  returnedConflictSet,
  isPruning,
  type BacktrackEvent,
  type Jump,
  type Returned,
  type SearchEvent,
  type Step,
} from './rules/events.ts';
import type { QueensNode } from './state-space.ts';

type QueensTree = SearchTree<Board, SearchEvent>;
type Cause = Pick<BacktrackEvent, 'cause' | 'causeRow'>;

/**
 * Returns why the search under a node ended. `before` is the event before its backtrack. There is
 * no cause if the call gave up early.
 */
function findCause(tree: QueensTree, node: QueensNode, before: OwnEvent<SearchEvent>): Cause {
  if (isPruning(before)) return { cause: 'emptied', causeRow: before.emptied! };
  const own = tree.ownEvents(node);
  const last = own.at(-1);
  if (last?.type === 'solution') return { cause: 'solution' };
  if (node.state.isFull()) return last?.type === 'test' && !last.safe ? { cause: 'invalid' } : {};
  const causeRow = last && 'row' in last ? last.row : node.state.topEmptyRow();
  if (last?.type === 'backtrack' && last.skipped) return { cause: 'jump', causeRow };
  let untried = node.state.domain(causeRow);
  for (const event of own) if (event.type === 'place') untried &= ~(1 << event.col);
  const keepsDomains = own[0]?.type === 'place' && own[0].options;
  if (untried && !keepsDomains) return { causeRow };
  return { cause: node.size!.placements ? 'exhausted' : last ? 'unsafe' : 'taken', causeRow };
}

/** Returns the backjump that skips a node or lands on it, up to this step. */
function findJump(tree: QueensTree, node: QueensNode, event: BacktrackEvent): Jump {
  const untried = node.skipped ? findUntriedMoves(tree.openBriefly(node.parent!), tree.space) : [];
  let call = tree.openBriefly(node);
  let failed = node;
  while (call.children.at(-1)?.skipped) {
    untried.push(...findUntriedMoves(call, tree.space));
    call = tree.openBriefly((failed = call.children.at(-1)!));
  }
  const [first] = call.own;
  const conflictSet = returnedConflictSet(event)!;
  return {
    from: first && 'row' in first ? first.row : failed.state.topEmptyRow(),
    to: pathTo(node).findLast(([row]) => conflictSet.includes(row))?.[0] ?? null,
    untried,
  };
}

/** Adds facts to each backtrack: why the search under the queen ended, and where the loop resumes. */
export function createQueensFacts(goal: Goal): Facts<Board, SearchEvent> {
  return {
    addTo(event, tree, call, index) {
      if (event.type !== 'backtrack') return;
      const child = call.children.find(({ end }) => end === event.step)!;
      const after = call.own[index + 1];
      Object.assign(event, findCause(tree, child, call.own[index - 1]));
      event.next = after && 'col' in after ? after.col : null;
      if ((event.skipped || event.cause === 'jump') && returnedConflictSet(event))
        event.jump = findJump(tree, child, event);
      // A call that succeeds ends a search for the first solution, so this one has failed.
      if (goal === 'first' && event.cause !== 'emptied' && !returnedConflictSet(event))
        event.returned = false;
    },

    // The outermost call is taken to return the same kind of value as the others did.
    finalResult({ frames, event, counters }): Returned | undefined {
      const { conflictSet } = toQueensFrame(frames[0]);
      if (conflictSet) return { rows: conflictSet };
      const countsSolutions = goal === 'all' && event?.type === 'backtrack' && event.returned;
      return countsSolutions ? { solutions: counters.solutions } : undefined;
    },
  };
}

/**
 * The fields of each type of event that are not facts, in their published order. `withoutFacts`
 * handles `check` itself.
 */
const PLAIN_FIELDS: Record<Exclude<SearchEvent['type'], 'check'>, readonly string[]> = {
  place: ['row', 'col'],
  backtrack: ['row', 'col', 'skipped'],
  solution: ['number', 'queens'],
  prune: ['tested', 'removed', 'emptied'],
  revise: ['tested', 'removed', 'emptied', 'arc'],
  settle: ['tested'],
  test: ['safe', 'pair'],
  scatter: ['queens', 'conflicts'],
  pick: ['queens', 'row', 'col', 'tested', 'counts', 'conflicts'],
  move: ['queens', 'row', 'col', 'from', 'counts', 'conflicts'],
  stuck: ['queens', 'conflicts', 'moves'],
};

/** Returns a deep copy of an event, without its facts. */
export function withoutFacts(event: SearchEvent, step: number): Step {
  // Most events are checks, and an object literal is far quicker to make than one that grows field by field.
  if (event.type === 'check') {
    const { type, row, col } = event;
    if (event.safe) return { step, type, row, col, safe: true };
    if (!('by' in event)) return { step, type, row, col, safe: false, reason: event.reason };
    return {
      step,
      type,
      row,
      col,
      safe: false,
      reason: event.reason,
      by: [event.by[0], event.by[1]],
    };
  }
  const plain: Record<string, unknown> = { step, type: event.type };
  for (const field of PLAIN_FIELDS[event.type]) {
    const value = event[field as keyof SearchEvent];
    if (value !== undefined) plain[field] = deepCopy(value);
  }
  return plain as unknown as Step;
}
