import { Board } from '../search/board.ts';
import { NO_CALL } from '../search/counting/tally.ts';
import { numbered } from '../search/events.ts';
import { outlineOf } from '../search/outline.ts';
import type { Path } from '../search/search.ts';
import type { Census } from './census.ts';
import type { Entry, NodeCall, TreeNode } from './node.ts';

const NOT_CALLED: NodeCall = { outline: [], entries: [], children: [], complete: true };
/** Calls that may be opened between two sweeps, over and above those still in use. */
const SWEEP_SLACK = 2500;
/** Seeks keep little more than one path open. More would cost long pauses for garbage collection. */
const PASSED_SLACK = 6;

function newNode(
  parent: TreeNode | undefined,
  path: Path,
  board: Board,
  start: number,
  solutionsBefore: number,
): TreeNode {
  return {
    parent,
    path,
    board,
    start,
    solutionsBefore,
    callStart: undefined,
    tally: NO_CALL,
    end: Infinity,
    cache: undefined,
  };
}

/** The time that a picture may still spend on opening nodes. */
export interface Budget {
  milliseconds: number;
}

/** The search tree, opened only where someone looks, and closed again where nobody has lately. */
export class SearchTree {
  readonly root: TreeNode;
  /** Grows whenever the census has been read again. */
  revision = 0;
  private readonly passed: TreeNode[] = [];
  private sweeps = 0;
  private opensUntilSweep = SWEEP_SLACK;

  constructor(private readonly census: Census) {
    this.root = newNode(undefined, [], Board.of(census.search), 0, 0);
    this.root.callStart = 0;
    this.refresh();
  }

  /** Takes in what has been counted since. */
  refresh(): void {
    this.revision++;
    this.root.tally = this.census.tallyAt([]);
  }

  /** Opens a node if it is not open and the budget allows, and says whether it is open now. */
  opensWithin(node: TreeNode, budget: Budget): boolean {
    if (this.isOpen(node)) return true;
    if (budget.milliseconds <= 0) return false;
    const started = performance.now();
    this.callOf(node);
    budget.milliseconds -= performance.now() - started;
    return true;
  }

  /** Whether `callOf` would answer without counting. */
  private isOpen({ cache, callStart }: TreeNode): boolean {
    if (callStart === undefined) return true;
    return !!cache && (cache.call.complete || cache.revision === this.revision);
  }

  /** Opens a node, and keeps it open while it is in use. */
  callOf(node: TreeNode): NodeCall {
    const call = this.passThrough(node);
    if (node.cache) node.cache.lastUse = this.sweeps;
    return call;
  }

  /** Opens a node for a seek, which is unlikely to come the same way much later. */
  passThrough(node: TreeNode): NodeCall {
    if (node.callStart === undefined) return NOT_CALLED;
    if (!this.isOpen(node)) {
      if (--this.opensUntilSweep < 0) this.sweep();
      const call = this.open(node, node.callStart);
      node.cache = { call, revision: this.revision, lastUse: node.cache?.lastUse };
      const isOver = this.passed.push(node) > node.board.n + PASSED_SLACK;
      const oldest = isOver ? this.passed.shift() : undefined;
      if (oldest && oldest !== node && oldest.cache?.lastUse === undefined)
        oldest.cache = undefined;
    }
    return node.cache!.call;
  }

  private open(node: TreeNode, callStart: number): NodeCall {
    const { census } = this;
    const earlier = node.cache?.call;
    const outline = earlier?.outline ?? outlineOf(census.strategy, node.board.copy());
    const entries: Entry[] = [];
    const children: TreeNode[] = [];
    const partial = { outline, entries, children, complete: false };
    if (!node.tally && !census.isSplit(node.path)) return partial;

    // Nothing is remembered under a call that had to be counted again.
    const isRemembered = !node.tally || !!census.tallyAt(node.path);
    let step = callStart;
    let solutions = node.solutionsBefore;
    for (const own of outline) {
      if (own.type === 'descent') {
        const child = children.at(-1)!;
        if (child.callStart === undefined || !child.tally) {
          child.callStart = step;
          child.tally =
            (isRemembered ? census.tallyAt(child.path) : undefined) ??
            (node.tally && census.counter.count(child.board, Infinity));
        }
        entries.push({ step: step + 1, callee: child });
        if (!child.tally) return partial;
        step += child.tally.steps;
        solutions += child.tally.solutions;
        continue;
      }
      entries.push({ step: ++step, event: numbered(own, solutions) });
      if (own.type === 'backtrack') children.at(-1)!.end = step;
      if (own.type === 'place') {
        const { row, col } = own;
        children.push(
          earlier?.children[children.length] ??
            newNode(
              node,
              node.path.concat([[row, col]]),
              node.board.copyWith(row, col),
              step,
              solutions,
            ),
        );
      }
    }
    return { outline, entries, children, complete: true };
  }

  private sweep(): void {
    const keepUsed = (node: TreeNode): number => {
      if (node.cache?.lastUse !== this.sweeps) node.cache = undefined;
      return node.cache?.call.children.reduce((kept, child) => kept + keepUsed(child), 1) ?? 0;
    };
    this.opensUntilSweep = SWEEP_SLACK + keepUsed(this.root) / 4;
    this.sweeps++;
  }
}
