import type { Counters } from '../counters.ts';
import { lineTag, type TraceEvent, type TraceStep } from '../events.ts';
import type { Move, Search } from '../search.ts';
import type { Answer, StateSpace } from '../state-space.ts';
import { formatInteger } from '../text/format.ts';
import { UserError } from '../user-error.ts';
import type { Pool } from '../workers/pool.ts';
import type { NodeCall, TreeNode } from './node.ts';
import type { ExtendOptions } from './progress.ts';
import { SearchTree, type Budget, type NodeSource } from './search-tree.ts';
import { seek, type Snapshot } from './snapshot.ts';

export type Direction = 1 | -1;

export interface FoundSolution<State = unknown> {
  step: number;
  number: number;
  state: State;
}

/** Each call returns the next few solutions. It returns undefined after the last. */
export type SolutionBatches = (signal: AbortSignal) => Promise<Answer[] | undefined>;

/** Works out facts that a solver does not state, because they follow from the events around a step. */
export interface Facts<State = unknown, Event extends TraceEvent = TraceEvent> {
  /** Adds facts to a step, which is entry number `index` of a call. */
  addTo(
    step: TraceStep<Event>,
    tree: SearchTree<State, Event>,
    call: NodeCall<State, Event>,
    index: number,
  ): void;
  /** Returns what the outermost call returns, given the last step. No `backtrack` event can state that. */
  finalResult(snapshot: Snapshot<State, Event>): unknown;
}

/** Random access to the steps of a search, for every view and command. It can be used while it still grows. */
export abstract class Trace<State = unknown, Event extends TraceEvent = TraceEvent> {
  /** The last step. It is undefined until the end is known. */
  total: number | undefined;
  /** The furthest step that `at` can go to so far. */
  lastKnownStep = 0;
  protected readonly tree: SearchTree<State, Event>;

  constructor(
    readonly search: Search,
    readonly space: StateSpace<State, Event>,
    source: NodeSource<State, Event>,
    readonly facts?: Facts<State, Event>,
  ) {
    this.tree = new SearchTree(space, source);
  }

  /** The depth of the deepest possible node. If the problem cannot tell, it is that of the deepest node so far. */
  abstract readonly height: number;

  /** The variable that is assigned at each depth. It is undefined if that differs from branch to branch. */
  abstract readonly variableOrder: readonly number[] | undefined;

  /** Grows on this thread until it has reached `step`, or the end. */
  abstract extend(step?: number): this;

  /** Grows on a pool of workers. If it is called again after a failure or a stop, it continues. */
  abstract extendOn(pool: Pool, options?: ExtendOptions): Promise<void>;

  /** Yields every solution, in the order found. It grows the trace only if it has to. */
  abstract solutions(): Generator<Answer, void>;

  /** Does the same as `solutions`, on a pool of workers. */
  abstract solutionBatches(pool: Pool): SolutionBatches;

  /** Returns the first step with an event of this kind on the way from `from` to `to`, in either direction. */
  protected abstract find(kind: string, from: number, to: number): number | undefined;

  get root(): TreeNode<State, Event> {
    return this.tree.root;
  }

  /** The counters at the last step. They are undefined until the end is known. */
  get totals(): Counters | undefined {
    return this.total === undefined ? undefined : this.at(this.total).counters;
  }

  /** True if any step that is known so far is a backjump. */
  get hasJumps(): boolean {
    return this.nearest('jump', 0, 1) !== undefined;
  }

  /**
   * If listing the solutions may take too long, this is the trace that must be extended to its end
   * first.
   */
  get solutionFinder(): Trace<State, Event> | undefined {
    return undefined;
  }

  /**
   * Throws a `UserError` at once if the search is clearly too long to reach its end.
   * `_displayOptions` sets how the message names things.
   */
  checkEndInReach(_displayOptions?: object): this {
    return this;
  }

  /** Returns a node's own events and its children, each with their steps. */
  callOf(node: TreeNode<State, Event>): NodeCall<State, Event> {
    return this.tree.callOf(node);
  }

  /**
   * Prepares a node's call, so that `callOf` is quick, and takes the time out of the budget.
   * Returns false if the budget is already spent.
   */
  tryOpen(node: TreeNode<State, Event>, budget: Budget): boolean {
    return this.tree.tryOpen(node, budget);
  }

  /**
   * Follows one path down from a node, and returns the depth at which it ends. `across`, from 0 to 1,
   * picks the path: each level divides that range evenly among its children. The node's end must be known.
   */
  depthOfPath(node: TreeNode<State, Event>, across: number): number {
    for (;;) {
      const { children } = this.tree.openBriefly(node);
      if (!children.length) return node.depth;
      const position = across * children.length;
      [node, across] = [children[Math.floor(position)], position % 1];
    }
  }

  at(step: number): Snapshot<State, Event> {
    this.checkStep(step);
    return seek(this.tree, step, (node, call, index) => this.eventAt(node, call, index));
  }

  /** Yields the events from step `from` on, and grows the trace as they are read. */
  *eventsFrom(from: number): Generator<TraceStep<Event>, void> {
    this.checkStep(from);
    let next = Math.max(from, 1);
    while (this.extend(next).lastKnownStep >= next) {
      const stack = [{ node: this.root, call: this.tree.openBriefly(this.root), index: 0 }];
      for (const last = this.lastKnownStep; next <= last;) {
        const top = stack[stack.length - 1];
        const entry = top.call.entries[top.index++];
        if (!entry) stack.pop();
        else if (entry.event && entry.step === next) {
          next++;
          yield this.eventAt(top.node, top.call, top.index - 1);
        } else if (entry.callee && entry.callee.end > next)
          stack.push({ node: entry.callee, call: this.tree.openBriefly(entry.callee), index: 0 });
      }
    }
  }

  /**
   * Returns the next (1) or previous (-1) step of a kind, at most `within` steps away. A kind is an
   * event's type, or `jump`.
   */
  nearest(kind: string, from: number, direction: Direction, within = Infinity): number | undefined {
    const end = Math.max(from, Math.min(from + within, this.lastKnownStep));
    return this.find(kind, from, direction > 0 ? end : Math.max(0, from - within));
  }

  /** Returns the solution with this number, from 1. */
  solution(number: number): FoundSolution<State> | undefined {
    const found = this.descend(
      ({ solutionsBefore, size }) => !size || solutionsBefore + size.solutions >= number,
    );
    return found?.number === number ? found : undefined;
  }

  /** Returns the solution that the search reaches by making only moves that pass this test. */
  solutionWith(isWanted: (move: Move) => boolean): FoundSolution<State> | undefined {
    return this.descend(({ move }) => isWanted(move!));
  }

  /** Returns entry number `index` of a node's call, with its step number and its facts. */
  protected eventAt(
    node: TreeNode<State, Event>,
    call: NodeCall<State, Event>,
    index: number,
  ): TraceStep<Event> {
    const { step, event: own } = call.entries[index];
    // A stream does this for every step, and object spread would take three times as long.
    const event: TraceStep<Event> = Object.assign({ step }, own!);
    event.line = lineTag(event);
    if (event.type === 'solution') {
      event.number = node.solutionsBefore + 1;
      const { answerName } = this.space;
      if (!(answerName in event))
        Object.assign(event, { [answerName]: this.space.answerOf(node.state) });
    }
    if (this.facts) this.facts.addTo(event, this.tree, call, index);
    // A call that succeeds ends a search for the first solution, so any call that is undone has failed.
    else if (event.type === 'backtrack' && this.search.goal === 'first') event.returned ??= false;
    return event;
  }

  /** Follows the child that `choose` picks at each depth, down to a solution. */
  protected descend(
    choose: (child: TreeNode<State, Event>) => boolean,
    last = this.lastKnownStep,
  ): FoundSolution<State> | undefined {
    for (let node: TreeNode<State, Event> | undefined = this.root; node;) {
      const { entries, children }: NodeCall<State, Event> = this.callOf(node);
      const { step, event } = entries.at(-1) ?? {};
      if (event?.type === 'solution' && step! <= last) {
        const state = this.space.stateAfter?.(node.state, event) ?? node.state;
        return { step: step!, number: node.solutionsBefore + 1, state };
      }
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
