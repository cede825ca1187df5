import { Board } from '../search/board.ts';
import { checksIn } from '../search/counters.ts';
import type { Counter, Tally } from '../search/counting/tally.ts';
import { outlineOf, type Outline } from '../search/outline.ts';
import { isPlain } from '../search/puzzle.ts';
import type { Path, Search } from '../search/search.ts';
import { strategyById } from '../search/strategies/index.ts';
import type { Strategy } from '../search/strategy.ts';

/** A census's contents, as they travel from a worker. */
export interface Findings {
  tallies: Map<string, Tally>;
  splits: Map<string, Outline>;
}

/**
 * The tallies that are remembered. A large call is split: the tallies of all the calls it makes
 * are remembered too. So whatever is missing under a known tally is quick to count again.
 */
export class Census {
  readonly strategy: Strategy;
  readonly counter: Counter;
  /** Whether the right half of the tree is the left half's mirror image. */
  readonly mirrored: boolean;
  readonly findings: Findings = { tallies: new Map(), splits: new Map() };

  constructor(readonly search: Search) {
    this.strategy = strategyById(search.strategy);
    this.counter = this.strategy.counter(search);
    this.mirrored = isPlain(search);
  }

  tallyAt(path: Path): Tally | undefined {
    return this.findings.tallies.get(this.keyOf(path));
  }

  /** Whether the call is being counted in parts. */
  isSplit(path: Path): boolean {
    return this.findings.splits.has(this.keyOf(path));
  }

  remember(path: Path, tally: Tally): void {
    this.findings.tallies.set(this.keyOf(path), tally);
  }

  absorb({ tallies, splits }: Findings): void {
    for (const [key, tally] of tallies) this.findings.tallies.set(key, tally);
    for (const [key, outline] of splits) this.findings.splits.set(key, outline);
  }

  /** Marks a call as split, and returns its parts, less those that mirror an earlier one. */
  split(path: Path): Path[] {
    const outline = outlineOf(this.strategy, Board.of(this.search, path));
    this.findings.splits.set(this.keyOf(path), outline);
    return outline
      .flatMap((own) => (own.type === 'descent' ? [[...path, own.square]] : []))
      .filter((part) => !this.isMirrorImage(part));
  }

  /** Adds up a split call, if all its parts are known. */
  join(path: Path): Tally | undefined {
    const key = this.keyOf(path);
    const outline = this.findings.splits.get(key);
    if (!outline) return this.findings.tallies.get(key);
    const below = new Array<number>(this.search.n - this.search.given.length - path.length).fill(0);
    const sum = { steps: 0, checks: 0, solutions: 0, placements: 0, below };
    for (const own of outline) {
      if (own.type === 'descent') {
        const part = this.tallyAt([...path, own.square]);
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
    this.findings.splits.delete(key);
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
