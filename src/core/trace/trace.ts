import type { Notation } from '../../problems/queens/notation.ts';
import { formatInteger } from '../text/format.ts';
import type { Queens } from '../../problems/queens/rules/board.ts';
import type { Counters } from '../counters.ts';
import type { Step } from '../../problems/queens/rules/events.ts';
import { UserError } from '../user-error.ts';
import type { QueensSearch } from '../../problems/queens/rules/search.ts';
import { stepWithFacts } from '../../problems/queens/facts.ts';
import { seek, type Snapshot } from './snapshot.ts';
import type { NodeCall, TreeNode } from './node.ts';
import type { Pool } from '../workers/pool.ts';
import type { ExtendOptions } from './progress.ts';
import { SearchTree, type Budget, type NodeSource } from './search-tree.ts';

export type Direction = 1 | -1;

export interface FoundSolution {
  step: number;
  number: number;
  queens: Queens;
}

/** Gives the next few solutions each time, and undefined after the last. */
export type SolutionBatches = (signal: AbortSignal) => Promise<Queens[] | undefined>;

/** All that the views and commands know of a search. It can be used while it is still growing. */
export abstract class Trace {
  /** The last step. Undefined until the end is known. */
  total: number | undefined;
  /** The furthest step that can be sought so far. */
  lastKnownStep = 0;
  protected readonly tree: SearchTree;

  constructor(
    readonly search: QueensSearch,
    source: NodeSource,
  ) {
    this.tree = new SearchTree(search, source);
  }

  /** Whether every branch fills the rows in order, so that a depth stands for one row. */
  abstract readonly fillsFromTop: boolean;

  /** Grows on this thread until `step` can be sought, or to the end. */
  abstract extend(step?: number): this;

  /** Grows on a pool of workers. After a failure or a stop it can be called again, and carries on. */
  abstract extendOn(pool: Pool, options?: ExtendOptions): Promise<void>;

  /** Every solution, in the order found. It grows the trace only if it has to. */
  abstract solutions(): Generator<number[], void>;

  /** The same on a pool of workers. */
  abstract solutionBatches(pool: Pool): SolutionBatches;

  /** The first step with an event of this kind on the way from `from` to `to`, which may lie earlier. */
  protected abstract find(kind: string, from: number, to: number): number | undefined;

  get root(): TreeNode {
    return this.tree.root;
  }

  /** The counters at the end. Undefined until that is known. */
  get totals(): Counters | undefined {
    return this.total === undefined ? undefined : this.at(this.total).counters;
  }

  /** Whether any step that is known so far jumps back. */
  get hasJumps(): boolean {
    return this.nearest('jump', 0, 1) !== undefined;
  }

  /** The trace that has to reach its end before `solutions` can answer, if that may take long. */
  get solutionFinder(): Trace | undefined {
    return undefined;
  }

  /** Refuses at once a search whose end is plainly past a limit. */
  checkEndInReach(_notation?: Notation): this {
    return this;
  }

  /** A node's own events and its children, each with their steps. */
  callOf(node: TreeNode): NodeCall {
    return this.tree.callOf(node);
  }

  /** Whether `callOf` can answer within a picture's budget, which is charged for it. */
  opensWithin(node: TreeNode, budget: Budget): boolean {
    return this.tree.opensWithin(node, budget);
  }

  /**
   * The depth at which one path down from a node ends. `across`, from 0 to 1, picks the path: it is
   * shared out evenly among the children at each depth. The node's end must be known.
   */
  depthOfPath(node: TreeNode, across: number): number {
    const { children } = this.tree.passThrough(node);
    const place = across * children.length;
    return children.length
      ? this.depthOfPath(children[Math.floor(place)], place % 1)
      : node.path.length;
  }

  at(step: number): Snapshot {
    this.checkStep(step);
    return seek(this.tree, step, (node, call, index) => this.eventAt(node, call, index));
  }

  /** Streams the events from `from` on, growing the trace as they are read. */
  *eventsFrom(from: number): Generator<Step, void> {
    this.checkStep(from);
    let next = Math.max(from, 1);
    while (this.extend(next).lastKnownStep >= next) {
      const stack = [{ node: this.root, call: this.tree.passThrough(this.root), index: 0 }];
      for (const last = this.lastKnownStep; next <= last;) {
        const top = stack[stack.length - 1];
        const entry = top.call.entries[top.index++];
        if (!entry) stack.pop();
        else if (entry.event && entry.step === next) {
          next++;
          yield this.eventAt(top.node, top.call, top.index - 1);
        } else if (entry.callee && entry.callee.end > next)
          stack.push({ node: entry.callee, call: this.tree.passThrough(entry.callee), index: 0 });
      }
    }
  }

  /**
   * The next (1) or previous (-1) step of a kind, at most `within` steps away. A kind is an event's
   * type, or `jump`.
   */
  nearest(kind: string, from: number, direction: Direction, within = Infinity): number | undefined {
    const end = Math.max(from, Math.min(from + within, this.lastKnownStep));
    return this.find(kind, from, direction > 0 ? end : Math.max(0, from - within));
  }

  /** Solution number k, from 1. */
  solution(number: number): FoundSolution | undefined {
    const found = this.descend(
      ({ solutionsBefore, size }) => !size || solutionsBefore + size.solutions >= number,
    );
    return found?.number === number ? found : undefined;
  }

  /** Where the search finds this board as a solution. */
  locate(queens: Queens): FoundSolution | undefined {
    const found = this.descend(({ path }) => path.every(([row, col]) => queens[row] === col));
    return `${found?.queens}` === `${queens}` ? found : undefined;
  }

  protected eventAt(node: TreeNode, call: NodeCall, index: number): Step {
    return stepWithFacts(this.tree, node, call, index, this.search.goal);
  }

  /** Follows the child that `choose` picks at each depth, down to a solution. */
  protected descend(
    choose: (child: TreeNode) => boolean,
    last = this.lastKnownStep,
  ): FoundSolution | undefined {
    for (let node: TreeNode | undefined = this.root; node;) {
      const { entries, children }: NodeCall = this.callOf(node);
      const { step, event } = entries.at(-1) ?? {};
      if (event?.type === 'solution' && step! <= last)
        return { step: step!, number: node.solutionsBefore + 1, queens: event.queens };
      node = children.find(choose);
    }
    return undefined;
  }

  private checkStep(step: number): void {
    if (Number.isInteger(step) && step >= 0 && step <= this.lastKnownStep) return;
    const range = this.total === undefined ? 'those counted so far run' : 'its steps run';
    throw new UserError(
      `This search has no step ${step.toLocaleString('en-US')}: ${range} from 0 to ${formatInteger(this.lastKnownStep)}.`,
    );
  }
}
