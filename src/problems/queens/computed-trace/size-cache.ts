import type { SubtreeSize } from '../../../core/counters.ts';
import type { Purpose } from '../../../core/problem.ts';
import type { Path } from '../../../core/search.ts';
import { pathTo } from '../../../core/trace/node.ts';
import type { NodeSource, RestOfCall } from '../../../core/trace/search-tree.ts';
import type { SubtreeCounter } from '../counting/subtree-counter.ts';
import { Board } from '../rules/board.ts';
import type { SearchEvent } from '../rules/events.ts';
import { isPlain } from '../rules/puzzle.ts';
import type { QueensSearch } from '../rules/search.ts';
import type { QueensNode } from '../state-space.ts';
import { strategyById } from '../strategies/index.ts';
import type { QueensStrategy } from '../strategies/strategy.ts';
import { ownEventsOf, type OwnQueensEvent } from './own-events.ts';
import { partMissing, sumOf } from './sizes.ts';

/** A count that is only wanted for its totals takes pieces this many times as large. */
const COARSE_FACTOR = 20;

/** A cache's contents, as they travel from a worker. */
export interface CachedSizes {
  sizes: Map<string, SubtreeSize>;
  splits: Map<string, OwnQueensEvent[]>;
}

/**
 * The subtree sizes that are remembered. A large call is split, which means that the calls it makes
 * are counted and remembered one by one. So any size that is missing under a known one is small,
 * and quick to count again.
 */
export class SizeCache implements NodeSource<Board, SearchEvent> {
  private readonly strategy: QueensStrategy;
  readonly counter: SubtreeCounter;
  /** Whether the right half of the tree is the left half's mirror image. */
  readonly mirrored: boolean;
  readonly contents: CachedSizes = { sizes: new Map(), splits: new Map() };
  /** Most of a seek is below every remembered size, and need not build keys to find that out. */
  private deepest = 0;

  /** The largest call that is counted in one piece. */
  readonly pieceNodes: number;

  constructor(
    readonly search: QueensSearch,
    readonly purpose: Purpose = 'seeking',
  ) {
    this.strategy = strategyById(search.strategy);
    this.counter = this.strategy.counter!(search);
    const isCoarse = purpose === 'totals' && search.goal === 'all';
    this.pieceNodes = this.counter.pieceNodes * (isCoarse ? COARSE_FACTOR : 1);
    this.mirrored = isPlain(search) && !this.counter.isLopsided;
  }

  sizeAt(path: Path): SubtreeSize | undefined {
    return path.length > this.deepest ? undefined : this.contents.sizes.get(this.keyOf(path));
  }

  ownEvents(node: QueensNode): OwnQueensEvent[] {
    // Nothing is shown of a call until its count has begun, since the sizes below are unknown.
    const hasBegun = node.size || this.contents.splits.has(this.keyOf(pathTo(node)));
    return hasBegun ? ownEventsOf(this.strategy, node.state) : [];
  }

  sizeOf(node: QueensNode, rest?: RestOfCall): SubtreeSize | undefined {
    const known = node.depth > this.deepest ? undefined : this.sizeAt(pathTo(node));
    const whole = node.parent?.size;
    if (known || !whole) return known;
    if (!rest) return this.counter.count(node.state, Infinity);
    return partMissing(whole, sumOf(rest.own, rest.parts, whole.below.length));
  }

  remember(path: Path, size: SubtreeSize): void {
    this.keep(this.keyOf(path), size);
  }

  absorb({ sizes, splits }: CachedSizes): void {
    for (const [key, size] of sizes) this.keep(key, size);
    for (const [key, events] of splits) this.contents.splits.set(key, events);
  }

  /** Marks a call as split, and returns its parts, less those that mirror an earlier one. */
  split(path: Path): Path[] {
    const events = ownEventsOf(this.strategy, Board.of(this.search, path));
    this.contents.splits.set(this.keyOf(path), events);
    return events
      .flatMap((own) => (own.type === 'call' ? [[...path, own.square]] : []))
      .filter((part) => !this.isMirrorImage(part));
  }

  /** Adds up a split call, if all its parts are known. */
  join(path: Path): SubtreeSize | undefined {
    const key = this.keyOf(path);
    const events = this.contents.splits.get(key);
    if (!events) return this.contents.sizes.get(key);
    const parts = events.flatMap((own) =>
      own.type === 'call' ? [this.sizeAt([...path, own.square])] : [],
    );
    if (!parts.every((part) => !!part)) return undefined;
    const sum = sumOf(events, parts, this.search.n - this.search.given.length - path.length);
    this.contents.splits.delete(key);
    this.remember(path, sum);
    return sum;
  }

  private keep(key: string, size: SubtreeSize): void {
    this.contents.sizes.set(key, size);
    this.deepest = Math.max(this.deepest, key.length);
  }

  private isMirrorImage(path: Path): boolean {
    const middle = (this.search.n - 1) / 2;
    const offCentre = this.mirrored && path.find((square) => square[1] !== middle);
    return offCentre ? offCentre[1] > middle : false;
  }

  /** The columns alone name a node, since the queens so far decide the next row. */
  private keyOf(path: Path): string {
    const flip = this.isMirrorImage(path);
    // Seeks ask this often, and destructuring here would make much of their garbage.
    const columns = path.map((square) => (flip ? this.search.n - 1 - square[1] : square[1]));
    return String.fromCharCode(...columns);
  }
}
