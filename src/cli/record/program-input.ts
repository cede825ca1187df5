import { Writable, type Readable } from 'node:stream';

/** A recording keeps this much of its input. */
const MAX_RECORDED_BYTES = 2 ** 20;

/** Passes the command's standard input to each run of the program, and keeps a copy. */
export class ProgramInput {
  readonly isTerminal: boolean;
  hasEnded = false;
  private chunks: Buffer[] = [];
  private length = 0;
  private isListening = false;
  private run: { target: Writable; onEnd?: () => void } | undefined;

  /** If `isReplayed` is true there will be several runs, so all of the input is kept. */
  constructor(
    private readonly stream: Readable & { isTTY?: boolean },
    private readonly isReplayed: boolean,
  ) {
    this.isTerminal = !!stream.isTTY;
  }

  /** The input of the latest run, so far. */
  get text(): string {
    return Buffer.concat(this.chunks, Math.min(this.length, MAX_RECORDED_BYTES)).toString();
  }

  /** `onEnd` is called just before the program sees the end of its input. */
  connect(target: Writable, onEnd?: () => void): void {
    // A person types new input for each run, unless they have ended the input for good.
    if (this.isTerminal && !this.hasEnded) [this.chunks, this.length] = [[], 0];
    this.run = { target, onEnd };
    // A program need not read all its input, so a closed pipe is no error.
    target.on('error', () => {}).on('drain', () => this.stream.resume());
    for (const chunk of this.chunks) target.write(chunk);
    if (this.hasEnded) return this.end();
    if (!this.isListening) this.listen();
    this.stream.resume();
  }

  /** Reads the input before any run. It gives up on `stop`, or after a number of seconds. */
  async waitForEnd(stop: AbortSignal, seconds?: number): Promise<void> {
    const sink = new Writable({ write: (_chunk, _encoding, done) => done(), signal: stop });
    const timer = seconds && setTimeout(() => sink.destroy(), 1000 * seconds);
    this.connect(sink);
    await new Promise((resolve) => sink.on('close', resolve));
    clearTimeout(timer);
    this.disconnect();
  }

  disconnect(): void {
    this.run = undefined;
    this.stream.pause();
  }

  /** An input that is still open would keep the command from exiting. */
  close(): void {
    this.stream.destroy();
  }

  private listen(): void {
    this.isListening = true;
    this.stream.on('end', () => this.end()).on('error', () => this.end());
    this.stream.on('data', (chunk: Buffer) => {
      if (this.isReplayed || this.length < MAX_RECORDED_BYTES) {
        this.chunks.push(chunk);
        this.length += chunk.length;
      }
      if (!this.run?.target.write(chunk)) this.stream.pause();
    });
  }

  private end(): void {
    this.hasEnded = true;
    this.run?.onEnd?.();
    this.run?.target.end();
  }
}
