import {
  blamedBy,
  isPruning,
  lineOf,
  type BacktrackEvent,
  type Jump,
  type Step,
} from './rules/events.ts';
import type { Square } from './rules/puzzle.ts';
import type { Goal } from './rules/search.ts';
import type { NodeCall, OwnEvent, TreeNode } from '../../core/trace/node.ts';
import type { SearchTree } from '../../core/trace/search-tree.ts';

type Cause = Pick<BacktrackEvent, 'cause' | 'causeRow'>;

/** How the search under a node ended. Nothing is claimed of a call that gives up early. */
function causeOf(tree: SearchTree, node: TreeNode, before: OwnEvent): Cause {
  if (isPruning(before)) return { cause: 'emptied', causeRow: before.emptied! };
  const own = tree.ownEvents(node);
  const last = own.at(-1);
  if (last?.type === 'solution') return { cause: 'solution' };
  if (node.board.isFull()) return last?.type === 'test' && !last.safe ? { cause: 'invalid' } : {};
  const causeRow = last && 'row' in last ? last.row : node.board.topEmptyRow();
  if (last?.type === 'backtrack' && last.skipped) return { cause: 'jump', causeRow };
  let untried = node.board.options(causeRow);
  for (const event of own) if (event.type === 'place') untried &= ~(1 << event.col);
  const keepsOptions = own[0]?.type === 'place' && own[0].options;
  if (untried && !keepsOptions) return { causeRow };
  return { cause: node.size!.placements ? 'exhausted' : last ? 'unsafe' : 'taken', causeRow };
}

/** The squares of a call's row that it never looked at. */
export function untriedIn({ own, children }: NodeCall): Square[] {
  const { path, board } = children[0];
  const tried = own.map((event) => 'col' in event && event.col);
  return [...board.queens.keys()].flatMap((col) =>
    tried.includes(col) ? [] : [[path.at(-1)![0], col] as const],
  );
}

/** The jump that passes over a node or lands on it, as far as it has come. */
function jumpOf(tree: SearchTree, node: TreeNode, event: BacktrackEvent): Jump {
  const untried = node.skipped ? untriedIn(tree.passThrough(node.parent!)) : [];
  let call = tree.passThrough(node);
  let failed = node;
  while (call.children.at(-1)?.skipped) {
    untried.push(...untriedIn(call));
    call = tree.passThrough((failed = call.children.at(-1)!));
  }
  const [first] = call.own;
  const blamed = blamedBy(event)!;
  return {
    from: first && 'row' in first ? first.row : failed.board.topEmptyRow(),
    to: node.path.findLast(([row]) => blamed.includes(row))?.[0] ?? null,
    untried,
  };
}

/** Entry number `index` of a node's call, with the facts that follow from the events around it. */
export function stepWithFacts(
  tree: SearchTree,
  node: TreeNode,
  call: NodeCall,
  index: number,
  goal: Goal,
): Step {
  const { step, event: own } = call.entries[index];
  // A stream does this for every step, and a spread would take three times as long.
  const event = Object.assign({ step }, own) as Step;
  event.line = lineOf(own!);
  if (event.type === 'solution') event.number = node.solutionsBefore + 1;
  if (event.type !== 'backtrack') return event;

  const child = call.children.find(({ end }) => end === step)!;
  const after = call.own[index + 1];
  Object.assign(event, causeOf(tree, child, call.own[index - 1]));
  event.next = after && 'col' in after ? after.col : null;
  if ((event.skipped || event.cause === 'jump') && blamedBy(event))
    event.jump = jumpOf(tree, child, event);
  // Any call that succeeds ends a search for the first solution, so this one has failed.
  if (goal === 'first' && event.cause !== 'emptied' && !blamedBy(event)) event.returned = false;
  return event;
}
