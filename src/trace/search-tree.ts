import { Board } from '../puzzle/board.ts';
import { numbered } from '../puzzle/events.ts';
import type { Path } from '../puzzle/search.ts';
import { NO_CALL } from '../solvers/counting/subtree-size.ts';
import { outlineOf } from '../solvers/outline.ts';
import type { SizeCache } from './computed/size-cache.ts';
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
    size: NO_CALL,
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
  /** Grows whenever the cache has been read again. */
  revision = 0;
  private readonly passed: TreeNode[] = [];
  private sweeps = 0;
  private opensUntilSweep = SWEEP_SLACK;

  constructor(private readonly cache: SizeCache) {
    this.root = newNode(undefined, [], Board.of(cache.search), 0, 0);
    this.root.callStart = 0;
    this.refresh();
  }

  /** Takes in what has been counted since. */
  refresh(): void {
    this.revision++;
    this.root.size = this.cache.sizeAt([]);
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
    const { cache } = this;
    const earlier = node.cache?.call;
    const outline = earlier?.outline ?? outlineOf(cache.strategy, node.board.copy());
    const entries: Entry[] = [];
    const children: TreeNode[] = [];
    const partial = { outline, entries, children, complete: false };
    if (!node.size && !cache.isSplit(node.path)) return partial;

    // Nothing is remembered under a call that had to be counted again.
    const isRemembered = !node.size || !!cache.sizeAt(node.path);
    let step = callStart;
    let solutions = node.solutionsBefore;
    for (const own of outline) {
      if (own.type === 'descent') {
        const child = children.at(-1)!;
        if (child.callStart === undefined || !child.size) {
          child.callStart = step;
          child.size =
            (isRemembered ? cache.sizeAt(child.path) : undefined) ??
            (node.size && cache.counter.count(child.board, Infinity));
        }
        entries.push({ step: step + 1, callee: child });
        if (!child.size) return partial;
        step += child.size.steps;
        solutions += child.size.solutions;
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
