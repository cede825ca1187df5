import type { SubtreeSize } from '../../../core/counters.ts';
import type { TracePurpose } from '../../../core/problem.ts';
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
import { listEventsOfOneCall, type OwnQueensEvent } from './own-events.ts';
import { subtractSizes, sumSizes } from './sizes.ts';

/** If only the totals are needed, subtrees this many times as large are counted without splitting. */
const COARSE_FACTOR = 20;

/** A cache's contents, in the form that a worker sends. */
export interface CachedSizes {
  /** The size of each counted subtree, by the key of its path. */
  sizes: Map<string, SubtreeSize>;
  /**
   * The own events of each call that has been split, and whose children are not all counted yet.
   */
  splits: Map<string, OwnQueensEvent[]>;
}

/**
 * Caches subtree sizes. A large subtree is split: each of its children is counted and cached
 * separately. So a size that is missing under a cached one is small, and quick to count again.
 */
export class SizeCache implements NodeSource<Board, SearchEvent> {
  private readonly strategy: QueensStrategy;
  readonly counter: SubtreeCounter;
  /** True if the right half of the tree mirrors the left, so that only one half is counted. */
  readonly mirrored: boolean;
  readonly contents: CachedSizes = { sizes: new Map(), splits: new Map() };
  /** The depth of the deepest cached size. A seek skips building keys for anything deeper. */
  private deepest = 0;

  /** The largest subtree that is counted without splitting, in nodes. */
  readonly maxUnsplitNodes: number;

  constructor(
    readonly search: QueensSearch,
    readonly purpose: TracePurpose = 'seeking',
  ) {
    this.strategy = strategyById(search.strategy);
    this.counter = this.strategy.createSubtreeCounter!(search);
    const isCoarse = purpose === 'totals' && search.goal === 'all';
    this.maxUnsplitNodes = this.counter.maxUnsplitNodes * (isCoarse ? COARSE_FACTOR : 1);
    this.mirrored = isPlain(search) && !this.counter.isAsymmetric;
  }

  sizeAt(path: Path): SubtreeSize | undefined {
    return path.length > this.deepest ? undefined : this.contents.sizes.get(this.keyOf(path));
  }

  ownEvents(node: QueensNode): OwnQueensEvent[] {
    // Nothing is shown of a call until its count has begun, since the sizes below are unknown.
    const hasBegun = node.size || this.contents.splits.has(this.keyOf(pathTo(node)));
    return hasBegun ? listEventsOfOneCall(this.strategy, node.state) : [];
  }

  sizeOf(node: QueensNode, rest?: RestOfCall): SubtreeSize | undefined {
    const known = node.depth > this.deepest ? undefined : this.sizeAt(pathTo(node));
    const whole = node.parent?.size;
    if (known || !whole) return known;
    if (!rest) return this.counter.count(node.state, Infinity);
    return subtractSizes(whole, sumSizes(rest.own, rest.parts, whole.below.length));
  }

  store(path: Path, size: SubtreeSize): void {
    this.set(this.keyOf(path), size);
  }

  merge({ sizes, splits }: CachedSizes): void {
    for (const [key, size] of sizes) this.set(key, size);
    for (const [key, events] of splits) this.contents.splits.set(key, events);
  }

  /** Marks a subtree as split, and returns its children, except those that mirror an earlier one. */
  split(path: Path): Path[] {
    const events = listEventsOfOneCall(this.strategy, Board.of(this.search, path));
    this.contents.splits.set(this.keyOf(path), events);
    return events
      .flatMap((own) => (own.type === 'call' ? [[...path, own.square]] : []))
      .filter((part) => !this.isMirrorImage(part));
  }

  /** Adds up and caches the size of a split subtree, if the sizes of all its children are known. */
  join(path: Path): SubtreeSize | undefined {
    const key = this.keyOf(path);
    const events = this.contents.splits.get(key);
    if (!events) return this.contents.sizes.get(key);
    const parts = events.flatMap((own) =>
      own.type === 'call' ? [this.sizeAt([...path, own.square])] : [],
    );
    if (!parts.every((part) => !!part)) return undefined;
    const sum = sumSizes(events, parts, this.search.n - this.search.given.length - path.length);
    this.contents.splits.delete(key);
    this.store(path, sum);
    return sum;
  }

  private set(key: string, size: SubtreeSize): void {
    this.contents.sizes.set(key, size);
    this.deepest = Math.max(this.deepest, key.length);
  }

  private isMirrorImage(path: Path): boolean {
    const middle = (this.search.n - 1) / 2;
    const offCentre = this.mirrored && path.find((square) => square[1] !== middle);
    return offCentre ? offCentre[1] > middle : false;
  }

  /** The columns alone identify a node, since the queens so far decide the next row. */
  private keyOf(path: Path): string {
    const flip = this.isMirrorImage(path);
    // Seeks call this often, and destructuring here would create much of their garbage.
    const columns = path.map((square) => (flip ? this.search.n - 1 - square[1] : square[1]));
    return String.fromCharCode(...columns);
  }
}
