import { UserError } from '../user-error.ts';

/** Lets the page draw and take input between two slices of work. */
export const yieldToPage = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Background work that can be stopped and resumed. All long work runs as a job. */
export class Job {
  status = $state<'stopped' | 'running' | 'failed' | 'done'>('stopped');
  /** `canRetry` is false where trying again would not help. */
  failure = $state.raw<{ message: string; canRetry: boolean }>();
  private controller: AbortController | undefined;

  /** `work` must throw soon after its signal aborts, and resume when it is called again. */
  constructor(
    readonly name: string,
    private readonly work: (signal: AbortSignal) => Promise<void>,
  ) {}

  async start(): Promise<void> {
    if (this.status === 'running' || this.status === 'done') return;
    const { signal } = (this.controller = new AbortController());
    this.status = 'running';
    this.failure = undefined;
    try {
      await this.work(signal);
      if (!signal.aborted) this.status = 'done';
    } catch (error) {
      if (signal.aborted) return;
      const { message } = error as Error;
      this.status = 'failed';
      this.failure =
        error instanceof UserError
          ? { message, canRetry: false }
          : { message: `${this.name} stopped. ${message}`, canRetry: true };
    }
  }

  stop(): void {
    if (this.status !== 'running') return;
    this.controller!.abort();
    this.status = 'stopped';
  }
}
