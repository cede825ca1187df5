import { Job, yieldToPage } from '../../core/playback/job.svelte.ts';
import type { Answer } from '../../core/state-space.ts';
import type { SolutionFormat } from '../../core/text/solutions.ts';
import type { SolutionBatches } from '../../core/trace/trace.ts';

/** This allows all 73,712 solutions of n = 13, and keeps the text to tens of megabytes. */
export const MAX_EXPORTED = 100_000;
/** Writing pauses after this long, so that the page stays responsive. */
const WRITING_SLICE_MS = 12;

/** Writes a search's first solutions in the background, in the formats of `queenscope solve`. */
export class SolutionExport {
  readonly job = new Job('Writing', (signal) => this.write(signal));
  private readonly found: Answer[] = [];

  constructor(
    private readonly nextBatch: SolutionBatches,
    private readonly format: SolutionFormat,
    private readonly onDone: (text: Blob) => void,
  ) {
    void this.job.start();
  }

  private async write(signal: AbortSignal): Promise<void> {
    const solutions = await this.collectSolutions(signal);
    // Joining one long string would block the page, so the text is kept in parts.
    const parts = [];
    let text = '';
    let pausedAt = performance.now();
    for (const piece of this.format.write(solutions)) {
      text += piece;
      if (performance.now() - pausedAt < WRITING_SLICE_MS) continue;
      parts.push(new Blob([text]));
      text = '';
      await yieldToPage();
      signal.throwIfAborted();
      pausedAt = performance.now();
    }
    this.onDone(new Blob([...parts, text]));
  }

  private async collectSolutions(signal: AbortSignal): Promise<Answer[]> {
    while (this.found.length < MAX_EXPORTED) {
      const batch = await this.nextBatch(signal);
      if (!batch) break;
      this.found.push(...batch);
    }
    return this.found.slice(0, MAX_EXPORTED);
  }
}
