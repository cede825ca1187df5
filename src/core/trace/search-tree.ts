import type { SubtreeSize } from '../counters.ts';
import type { TraceEvent } from '../events.ts';
import type { Move } from '../search.ts';
import type { StateSpace } from '../state-space.ts';
import { isEvent, type Entry, type NodeCall, type OwnEvent, type TreeNode } from './node.ts';

/** A call's own events, and the sizes of all its recursive calls except the last. */
export interface RestOfCall {
  own: readonly OwnEvent[];
  parts: readonly SubtreeSize[];
}

/** Tells the tree the two things that it needs to know about a node. */
export interface NodeSource<State = unknown, Event extends TraceEvent = TraceEvent> {
  /** Returns as many of the call's own events as are known. */
  ownEvents(node: TreeNode<State, Event>): readonly OwnEvent<Event>[];
  /** Returns undefined while the size is not known. A source may use `rest` to get it by subtraction. */
  sizeOf(node: TreeNode<State, Event>, rest?: RestOfCall): SubtreeSize | undefined;
}

/** The time that one frame may still spend on opening nodes. */
export interface Budget {
  milliseconds: number;
}

/** The call of a node for which no recursive call is made, because propagation failed. */
const NOT_CALLED = { own: [], entries: [], children: [], complete: true };
const NO_STEPS: SubtreeSize = { steps: 0, checks: 0, solutions: 0, placements: 0, below: [] };

/** This many nodes may be opened between two sweeps, in addition to those that are still in use. */
const SWEEP_SLACK = 2500;
/** A seek is a jump to some step. Seeks keep one path open, and this many nodes more. Keeping more would slow garbage collection. */
const SPARE_OPEN_NODES = 6;

/**
 * A search tree that is built lazily. To open a node is to work out its call and its children. Nodes
 * are opened when they are needed, and a mark-and-sweep pass closes those that are no longer used.
 */
export class SearchTree<State = unknown, Event extends TraceEvent = TraceEvent> {
  readonly root: TreeNode<State, Event>;
  /** This grows whenever the source knows more, so that incomplete calls are worked out again. */
  private revision = 0;
  /** The nodes that seeks have opened lately, oldest first. */
  private readonly recent: TreeNode<State, Event>[] = [];
  private deepest: number;
  private sweeps = 0;
  private opensUntilSweep = SWEEP_SLACK;

  constructor(
    readonly space: StateSpace<State, Event>,
    private readonly source: NodeSource<State, Event>,
  ) {
    this.root = this.createNode(undefined, undefined, 0, 0);
    this.root.callStart = 0;
    this.deepest = space.height ?? 0;
  }

  /** Call this after the source has learnt more of the search. */
  refresh(): void {
    this.revision++;
    this.root.size = this.source.sizeOf(this.root);
  }

  /** Opens a node if the budget allows. Returns true if the node is open now. */
  tryOpen(node: TreeNode<State, Event>, budget: Budget): boolean {
    if (this.isOpen(node)) return true;
    if (budget.milliseconds <= 0) return false;
    const started = performance.now();
    this.callOf(node);
    budget.milliseconds -= performance.now() - started;
    return true;
  }

  /** Opens a node, and keeps it open for as long as it is used. */
  callOf(node: TreeNode<State, Event>): NodeCall<State, Event> {
    const call = this.openBriefly(node);
    if (node.opened) node.opened.lastUse = this.sweeps;
    return call;
  }

  /** Opens a node for a short time only, since a seek seldom needs the same node much later. */
  openBriefly(node: TreeNode<State, Event>): NodeCall<State, Event> {
    if (node.callStart === undefined) return NOT_CALLED;
    if (!this.isOpen(node)) {
      if (--this.opensUntilSweep < 0) this.sweep();
      const call = this.open(node, node.callStart);
      node.opened = { call, revision: this.revision, lastUse: node.opened?.lastUse };
      this.deepest = Math.max(this.deepest, node.depth);
      const hasTooMany = node.depth > 1 && this.recent.push(node) > this.deepest + SPARE_OPEN_NODES;
      const oldest = hasTooMany ? this.recent.shift() : undefined;
      if (oldest && oldest !== node && oldest.opened?.lastUse === undefined)
        oldest.opened = undefined;
    }
    return node.opened!.call;
  }

  /** Returns a node's own events alone. That needs no subtree sizes, so it is quick. */
  ownEvents(node: TreeNode<State, Event>): readonly OwnEvent<Event>[] {
    return this.isOpen(node) ? this.openBriefly(node).own : this.source.ownEvents(node);
  }

  private isOpen({ opened, callStart }: TreeNode<State, Event>): boolean {
    if (callStart === undefined) return true;
    return !!opened && (opened.call.complete || opened.revision === this.revision);
  }

  private createNode(
    parent: TreeNode<State, Event> | undefined,
    move: Move | undefined,
    start: number,
    solutionsBefore: number,
  ): TreeNode<State, Event> {
    return {
      parent,
      depth: parent ? parent.depth + 1 : 0,
      move,
      state: parent ? this.space.apply(parent.state, move!) : this.space.start,
      start,
      solutionsBefore,
      callStart: undefined,
      size: NO_STEPS,
      end: Infinity,
      skipped: false,
      opened: undefined,
    };
  }

  /** Numbers a call's own events, skipping over each recursive call by its size. */
  private open(node: TreeNode<State, Event>, callStart: number): NodeCall<State, Event> {
    const own = this.source.ownEvents(node);
    const earlierChildren = node.opened?.call.children ?? [];
    const entries: Entry<State, Event>[] = [];
    const children: TreeNode<State, Event>[] = [];
    const parts: SubtreeSize[] = [];
    const lastCall = own.findLastIndex(({ type }) => type === 'call');
    let step = callStart;
    let solutions = node.solutionsBefore;

    for (let index = 0; index < own.length; index++) {
      const event = own[index];
      const child = children[children.length - 1];
      if (!isEvent(event)) {
        if (child.callStart === undefined || !child.size) {
          child.callStart = step;
          child.size = this.source.sizeOf(child, index === lastCall ? { own, parts } : undefined);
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
      children.push(
        earlierChildren[children.length] ??
          this.createNode(node, this.space.moveOf(event), step, solutions),
      );
    }
    return { own, entries, children, complete: !!node.size };
  }

  /** Closes the nodes that nobody has used since the last sweep. It uses a stack, as a tree may be too deep for recursion. */
  private sweep(): void {
    let kept = 0;
    for (const stack = [this.root]; stack.length;) {
      const node = stack.pop()!;
      if (node.opened?.lastUse === this.sweeps) {
        kept++;
        for (const child of node.opened.call.children) stack.push(child);
      } else node.opened = undefined;
    }
    // A deep path must fit between two sweeps, or each seek would close what it had just opened.
    this.opensUntilSweep = SWEEP_SLACK + kept / 4 + this.deepest;
    this.sweeps++;
  }
}
