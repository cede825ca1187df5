import { writeSolutions, type SolutionFormat } from '../../io/solution-formats.ts';
import type { Conventions } from '../../notation/notation.ts';
import { Job, yieldToPage } from '../../playback/job.svelte.ts';
import type { Queens } from '../../puzzle/board.ts';
import type { Search } from '../../puzzle/search.ts';
import type { Bookmark } from '../../solvers/counting/option-walk.ts';
import type { Pool } from '../../trace/pool.ts';

/** Takes all 73,712 of n = 13, and keeps the text to tens of megabytes. */
export const MAX_EXPORTED = 100_000;
const WRITING_SLICE_MS = 12;

/** The work of writing a search's first solutions, as `queenscope solve` does. */
export class SolutionExport {
  readonly job = new Job('Writing', (signal) => this.write(signal));
  private readonly found: Queens[] = [];
  private next: Bookmark | undefined;
  private isAllFound = false;

  constructor(
    private readonly search: Search,
    private readonly pool: Pool,
    private readonly style: { format: SolutionFormat; conventions: Conventions },
    private readonly deliver: (text: Blob) => void,
  ) {
    void this.job.start();
  }

  private async write(signal: AbortSignal): Promise<void> {
    const { format, conventions } = this.style;
    const solutions = await this.find(signal);
    // One long string would hold up the page while it is joined.
    const parts = [];
    let text = '';
    let pausedAt = performance.now();
    for (const piece of writeSolutions(solutions, format, this.search, conventions)) {
      text += piece;
      if (performance.now() - pausedAt < WRITING_SLICE_MS) continue;
      parts.push(new Blob([text]));
      text = '';
      await yieldToPage();
      signal.throwIfAborted();
      pausedAt = performance.now();
    }
    this.deliver(new Blob([...parts, text]));
  }

  private async find(signal: AbortSignal): Promise<Queens[]> {
    while (!this.isAllFound) {
      const { solutions, next } = await this.pool.run(
        (tasks, milliseconds) => tasks.batchOf(this.search, this.next, milliseconds),
        signal,
      );
      this.found.push(...solutions);
      this.next = next;
      this.isAllFound = !next || this.found.length >= MAX_EXPORTED;
    }
    return this.found.slice(0, MAX_EXPORTED);
  }
}
