import { Board } from '../../problems/queens/rules/board.ts';
import type { SubtreeSize } from '../counters.ts';
import type { Puzzle } from '../../problems/queens/rules/puzzle.ts';
import type { Path } from '../../problems/queens/rules/search.ts';
import type { Entry, NodeCall, OwnEvent, TreeNode } from './node.ts';

/** All of a call but the last call that it makes. */
export interface RestOfCall {
  own: readonly OwnEvent[];
  parts: readonly SubtreeSize[];
}

/** The two things that a tree has to be told of each node. */
export interface NodeSource {
  /** As many as are known. */
  ownEvents(node: TreeNode): readonly OwnEvent[];
  /** Undefined while it is not known. */
  sizeOf(node: TreeNode, rest?: RestOfCall): SubtreeSize | undefined;
}

/** The time that a picture may still spend on opening nodes. */
export interface Budget {
  milliseconds: number;
}

const NOT_CALLED: NodeCall = { own: [], entries: [], children: [], complete: true };
const NO_STEPS: SubtreeSize = { steps: 0, checks: 0, solutions: 0, placements: 0, below: [] };
/** Nodes that may be opened between two sweeps for unused ones, besides those still in use. */
const SWEEP_SLACK = 2500;
/** Below the top row, seeks keep little more than one path open. More would lengthen garbage collection. */
const SPARE_OPEN_NODES = 6;

const newNode = (
  parent: TreeNode | undefined,
  path: Path,
  board: Board,
  start: number,
  solutionsBefore: number,
): TreeNode => ({
  parent,
  path,
  board,
  start,
  solutionsBefore,
  callStart: undefined,
  size: NO_STEPS,
  end: Infinity,
  skipped: false,
  opened: undefined,
});

/** The search tree, opened only where someone looks, and closed again where nobody has lately. */
export class SearchTree {
  readonly root: TreeNode;
  /** Grows whenever the source has more to tell, which outdates the calls that were incomplete. */
  private revision = 0;
  private readonly passed: TreeNode[] = [];
  private sweeps = 0;
  private opensUntilSweep = SWEEP_SLACK;

  constructor(
    puzzle: Puzzle,
    private readonly source: NodeSource,
  ) {
    this.root = newNode(undefined, [], Board.of(puzzle), 0, 0);
    this.root.callStart = 0;
  }

  /** Takes in what the source has learnt since. */
  refresh(): void {
    this.revision++;
    this.root.size = this.source.sizeOf(this.root);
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

  /** Opens a node, and keeps it open while it is in use. */
  callOf(node: TreeNode): NodeCall {
    const call = this.passThrough(node);
    if (node.opened) node.opened.lastUse = this.sweeps;
    return call;
  }

  /** Opens a node for a seek, which is unlikely to come the same way much later. */
  passThrough(node: TreeNode): NodeCall {
    if (node.callStart === undefined) return NOT_CALLED;
    if (!this.isOpen(node)) {
      if (--this.opensUntilSweep < 0) this.sweep();
      const call = this.open(node, node.callStart);
      node.opened = { call, revision: this.revision, lastUse: node.opened?.lastUse };
      const isOver =
        node.path.length > 1 && this.passed.push(node) > node.board.n + SPARE_OPEN_NODES;
      const oldest = isOver ? this.passed.shift() : undefined;
      if (oldest && oldest !== node && oldest.opened?.lastUse === undefined)
        oldest.opened = undefined;
    }
    return node.opened!.call;
  }

  /** A node's own events alone, which need no sizes and so are quick to get. */
  ownEvents(node: TreeNode): readonly OwnEvent[] {
    return this.isOpen(node) ? this.passThrough(node).own : this.source.ownEvents(node);
  }

  private isOpen({ opened, callStart }: TreeNode): boolean {
    if (callStart === undefined) return true;
    return !!opened && (opened.call.complete || opened.revision === this.revision);
  }

  private open(node: TreeNode, callStart: number): NodeCall {
    const own = this.source.ownEvents(node);
    const earlierChildren = node.opened?.call.children ?? [];
    const entries: Entry[] = [];
    const children: TreeNode[] = [];
    const parts: SubtreeSize[] = [];
    const lastCall = own.findLast(({ type }) => type === 'call');
    let step = callStart;
    let solutions = node.solutionsBefore;
    for (const event of own) {
      const child = children[children.length - 1];
      if (event.type === 'call') {
        if (child.callStart === undefined || !child.size) {
          child.callStart = step;
          child.size = this.source.sizeOf(child, event === lastCall ? { own, parts } : undefined);
        }
        entries.push({ step: step + 1, callee: child });
        if (!child.size) break;
        parts.push(child.size);
        step += child.size.steps;
        solutions += child.size.solutions;
        continue;
      }
      entries.push({ step: ++step, event });
      if (event.type === 'backtrack') [child.end, child.skipped] = [step, !!event.skipped];
      if (event.type === 'solution') solutions++;
      if (event.type !== 'place') continue;
      const { row, col } = event;
      children.push(
        earlierChildren[children.length] ??
          newNode(
            node, // A spread would leave spare room in every path.
            node.path.concat([[row, col]]),
            node.board.copyWith(row, col),
            step,
            solutions,
          ),
      );
    }
    return { own, entries, children, complete: !!node.size };
  }

  private sweep(): void {
    const keepUsed = (node: TreeNode): number => {
      if (node.opened?.lastUse !== this.sweeps) node.opened = undefined;
      return node.opened?.call.children.reduce((kept, child) => kept + keepUsed(child), 1) ?? 0;
    };
    this.opensUntilSweep = SWEEP_SLACK + keepUsed(this.root) / 4;
    this.sweeps++;
  }
}
