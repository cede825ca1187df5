import { Board } from '../../puzzle/board.ts';
import { checksIn } from '../../puzzle/counters.ts';
import { isPlain } from '../../puzzle/puzzle.ts';
import type { Path, Search } from '../../puzzle/search.ts';
import type { SubtreeCounter, SubtreeSize } from '../../solvers/counting/subtree-size.ts';
import { strategyById } from '../../solvers/index.ts';
import { outlineOf, type Outline } from '../../solvers/outline.ts';
import type { Strategy } from '../../solvers/strategy.ts';

/** A cache's contents, as they travel from a worker. */
export interface CachedSizes {
  sizes: Map<string, SubtreeSize>;
  splits: Map<string, Outline>;
}

/**
 * The sizes that are remembered. A large call is split: the sizes of all the calls it makes
 * are remembered too. So whatever is missing under a known size is quick to count again.
 */
export class SizeCache {
  readonly strategy: Strategy;
  readonly counter: SubtreeCounter;
  /** Whether the right half of the tree is the left half's mirror image. */
  readonly mirrored: boolean;
  readonly contents: CachedSizes = { sizes: new Map(), splits: new Map() };

  constructor(readonly search: Search) {
    this.strategy = strategyById(search.strategy);
    this.counter = this.strategy.counter(search);
    this.mirrored = isPlain(search);
  }

  sizeAt(path: Path): SubtreeSize | undefined {
    return this.contents.sizes.get(this.keyOf(path));
  }

  /** Whether the call is being counted in parts. */
  isSplit(path: Path): boolean {
    return this.contents.splits.has(this.keyOf(path));
  }

  remember(path: Path, size: SubtreeSize): void {
    this.contents.sizes.set(this.keyOf(path), size);
  }

  absorb({ sizes, splits }: CachedSizes): void {
    for (const [key, size] of sizes) this.contents.sizes.set(key, size);
    for (const [key, outline] of splits) this.contents.splits.set(key, outline);
  }

  /** Marks a call as split, and returns its parts, less those that mirror an earlier one. */
  split(path: Path): Path[] {
    const outline = outlineOf(this.strategy, Board.of(this.search, path));
    this.contents.splits.set(this.keyOf(path), outline);
    return outline
      .flatMap((own) => (own.type === 'descent' ? [[...path, own.square]] : []))
      .filter((part) => !this.isMirrorImage(part));
  }

  /** Adds up a split call, if all its parts are known. */
  join(path: Path): SubtreeSize | undefined {
    const key = this.keyOf(path);
    const outline = this.contents.splits.get(key);
    if (!outline) return this.contents.sizes.get(key);
    const below = new Array<number>(this.search.n - this.search.given.length - path.length).fill(0);
    const sum = { steps: 0, checks: 0, solutions: 0, placements: 0, below };
    for (const own of outline) {
      if (own.type === 'descent') {
        const part = this.sizeAt([...path, own.square]);
        if (!part) return undefined;
        sum.steps += part.steps;
        sum.checks += part.checks;
        sum.solutions += part.solutions;
        sum.placements += part.placements;
        part.below.forEach((nodes, level) => (below[level + 1] += nodes));
        continue;
      }
      sum.steps++;
      sum.checks += checksIn(own);
      if (own.type === 'solution') sum.solutions++;
      if (own.type === 'place') sum.placements++;
      if (own.type === 'place') below[0]++;
    }
    this.contents.splits.delete(key);
    this.remember(path, sum);
    return sum;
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
