import { formatInteger } from '../../text/format.ts';
import { Board } from '../../../problems/queens/rules/board.ts';
import { checksIn, treeHeight, type SubtreeSize } from '../../counters.ts';
import {
  isOfKind,
  isPruning,
  lineOf,
  isPropagation,
  type BacktrackEvent,
  type PlaceEvent,
  type SolverEvent,
} from '../../../problems/queens/rules/events.ts';
import { errorInMove } from '../../../problems/queens/rules/moves.ts';
import type { Puzzle } from '../../../problems/queens/rules/puzzle.ts';
import { UserError } from '../../user-error.ts';
import type { OwnEvent, TreeNode } from '../node.ts';
import type { NodeSource } from '../search-tree.ts';
import { NumberList } from './number-list.ts';
import type { Chunk } from './recorder.ts';

/** The running total of checks is kept once in this many steps, and added up from there. */
const CHECKPOINT_STEPS = 16;

/** A stream of events at four bytes a step, with an index of the tree that they make. */
export class Recording implements NodeSource {
  hasEnded = false;
  fillsFromTop = true;
  readonly solutionSteps = new NumberList();
  /** The board after the last step. */
  readonly board: Board;
  /** Each distinct event once. A step is an index into these. */
  private readonly events: SolverEvent[] = [];
  private readonly kinds = new Set<string>();
  private readonly steps = new NumberList();
  private readonly checkpoints = new NumberList();
  private checks = 0;
  /** For each depth from 1, the steps at which its nodes are placed and taken off. */
  private readonly levels: { starts: NumberList; ends: NumberList }[];
  /** The rows of the queens that stand, in the order placed. */
  private readonly rows: number[] = [];

  constructor(puzzle: Puzzle) {
    this.board = Board.of(puzzle);
    this.levels = Array.from({ length: treeHeight(puzzle) }, () => ({
      starts: new NumberList(),
      ends: new NumberList(),
    }));
    this.checkpoints.push(0);
  }

  get length(): number {
    return this.steps.length;
  }

  at(step: number): SolverEvent {
    return this.events[this.steps.values[step - 1]];
  }

  /** Stops at an event that no tree can show, and keeps those before it. */
  append({ newEvents, numbers, isLast }: Chunk): void {
    for (const event of newEvents) {
      this.events.push(event);
      this.kinds.add(event.type).add(lineOf(event));
    }
    for (const number of numbers) {
      const event = this.events[number];
      const step = this.length + 1;
      if (event.type === 'place' || event.type === 'backtrack') this.move(event, step);
      if (event.type === 'solution') this.solutionSteps.push(step);
      this.steps.push(number);
      this.checks += checksIn(event);
      if (step % CHECKPOINT_STEPS === 0) this.checkpoints.push(this.checks);
    }
    this.hasEnded = isLast;
  }

  /** The first step of a kind on the way from `from` to `to`, which may lie earlier. */
  find(kind: string, from: number, to: number): number | undefined {
    const direction = Math.sign(to - from);
    for (let step = from; this.kinds.has(kind) && step !== to;)
      if ((step += direction) > 0 && isOfKind(this.at(step), kind)) return step;
    return undefined;
  }

  ownEvents({ path, callStart }: TreeNode): OwnEvent[] {
    const own: OwnEvent[] = [];
    for (let step = callStart! + 1; step <= this.length; step++) {
      let event = this.at(step);
      if (event.type === 'backtrack') break;
      own.push(event);
      if (event.type !== 'place') continue;
      const square = [event.row, event.col] as const;
      const end = this.endOf(path.length + 1, step);
      while (step < this.length && isPropagation(this.at(step + 1)))
        own.push((event = this.at(++step)));
      const isSpared = isPruning(event) && event.emptied !== null;
      if (!isSpared || step < (end ?? this.length + 1) - 1) own.push({ type: 'call', square });
      if (!end) break;
      own.push(this.at((step = end)));
    }
    return own;
  }

  sizeOf({ path: { length: depth }, start, callStart }: TreeNode): SubtreeSize | undefined {
    const end = depth ? this.endOf(depth, start) : undefined;
    // Of the calls that a stream leaves unfinished, only the innermost has no more to do.
    if (!end && !(this.hasEnded && depth === this.rows.length)) return undefined;
    const [from, to] = [callStart!, end ? end - 1 : this.length];
    const below = new Array<number>(this.levels.length - depth).fill(0);
    let placements = 0;
    // Most subtrees are shallow, and an empty level has none under it.
    for (let level = 0; level < below.length && (!level || below[level - 1]); level++)
      placements += below[level] = this.levels[depth + level].starts.countBetween(from, to);
    return {
      steps: to - from,
      checks: this.checksUpTo(to) - this.checksUpTo(from),
      solutions: this.solutionSteps.countBetween(from, to),
      placements,
      below,
    };
  }

  private move({ type, row, col }: PlaceEvent | BacktrackEvent, step: number): void {
    const { board, rows, levels } = this;
    const fault = errorInMove(board, rows.at(-1), type, [row, col]);
    if (fault)
      throw new UserError(
        `The search cannot be followed past step ${formatInteger(step - 1)}. ${fault}`,
      );
    if (type === 'place') {
      this.fillsFromTop &&= row === board.topEmptyRow();
      board.place(row, col);
      levels[rows.push(row) - 1].starts.push(step);
    } else {
      board.remove(rows.pop()!);
      levels[rows.length].ends.push(step);
    }
  }

  /** The step at which the node placed at `start` is taken off, if that has been recorded. */
  private endOf(depth: number, start: number): number | undefined {
    const { starts, ends } = this.levels[depth - 1];
    const index = starts.countUpTo(start) - 1;
    return index < ends.length ? ends.values[index] : undefined;
  }

  private checksUpTo(last: number): number {
    const checkpoint = Math.floor(last / CHECKPOINT_STEPS);
    let checks = this.checkpoints.values[checkpoint];
    for (let step = checkpoint * CHECKPOINT_STEPS + 1; step <= last; step++)
      checks += checksIn(this.at(step));
    return checks;
  }
}
