import type { Batch, Ending, Entry, Task } from './record.ts';
import { estimateMemory } from './javascript-memory.ts';
import { sizeOf, variablesOf } from './show.ts';
import { isStackOverflow, type Recursion } from './stack-depth.ts';

export type Readers = Record<string, () => unknown>;
/** The variables that a statement sees: those of its own function, and those around it. */
type Scope = () => [locals: Readers, outer: Readers];

interface Frame {
  name: string;
  args: Record<string, unknown>;
  isRecorded: boolean;
  /** Of its caller. */
  line: number;
  scope: Scope;
  value?: unknown;
  /** A call that an error ends stays open in the record, as the search did. */
  hasFailed?: boolean;
}

/** This is a prime, so that the readings do not all fall on one statement of a loop. */
const TICKS_PER_CLOCK_READING = 251;
const BATCH_MS = 100;
const MEMORY_CHECK_MS = 30;
const BATCH_LENGTH = 2 ** 20;
/** A loop that turns this often with no change to its variables would only fill the record. */
const MAX_IDLE_TURNS = 1000;
const MAX_RECORDED_DEPTH = 1000;
/** Node allows about this many nested calls of a small function. */
const NODE_MAX_CALLS = 12_500;

/** Thrown to end a program. It is thrown again at each statement, in case the program catches it. */
export class Halt {
  constructor(readonly ending: Ending) {}
}

export function read(readers: Readers): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const name in readers)
    try {
      values[name] = readers[name]();
    } catch {
      // It has no value yet.
    }
  return values;
}

/** What an instrumented JavaScript program reports to. `python/tracer.py` does the same for Python. */
export class Tracer {
  line = 0;
  printed = 0;
  hasRecursed = false;
  asked = false;
  /** True if the output does not end with a line break. */
  isMidLine = false;
  returned: unknown;
  thrown: { error: unknown; line: number } | undefined;
  /** The calls that were open when the stack last overflowed. */
  private overflow: Frame[] = [];
  private scope: Scope = () => [{}, {}];
  private readonly frames: Frame[] = [];
  private readonly recursive = new Set<string>();
  /** The functions that have returned without recursing. */
  readonly helpers = new Set<string>();
  private readonly tests = new Set<string>();
  private batch = { output: '', record: '' };
  private recorded = 0;
  private ticks = 0;
  private lastTurn = '';
  private idleTurns = 0;
  halted: Halt | undefined;
  private readonly began = performance.now();
  private sentAt = this.began;
  private checkMemoryAt = this.began;

  constructor(
    readonly task: Task,
    private readonly send: (batch: Batch) => void,
  ) {}

  private get isFull(): boolean {
    return this.recorded > this.task.maxRecord || this.idleTurns > MAX_IDLE_TURNS;
  }

  at(line: number, scope?: Scope): void {
    if (this.halted) throw this.halted;
    this.line = line;
    if (scope) this.scope = scope;
    if (++this.ticks % TICKS_PER_CLOCK_READING === 0) this.readClock();
  }

  readClock(): void {
    const now = performance.now();
    if (now - this.sentAt > BATCH_MS) this.flush();
    if (now > this.checkMemoryAt) {
      // The outermost callers hold what a helper cannot see, such as the list of results.
      const scopes = [this.scope, ...this.frames.slice(0, 3).map(({ scope }) => scope)];
      for (const readers of scopes.flatMap((scope) => scope()))
        for (const value of Object.values(read(readers))) this.checkMemory(estimateMemory(value));
      this.checkMemoryAt = performance.now() + MEMORY_CHECK_MS;
    }
    if (now - this.began > 1000 * this.task.seconds) this.halt('time');
  }

  checkMemory(bytes: number): void {
    if (bytes > this.task.maxMemory) this.halt('memory');
  }

  turn(line: number, scope: Scope): void {
    this.at(line, scope);
    const name = this.frames.at(-1)?.name ?? '';
    if (this.isFull || this.helpers.has(name) || this.hasRecursed) return;
    const seen = this.seen();
    this.write({ type: 'turn', ...seen });
    const state = JSON.stringify([seen.locals, seen.outer]);
    this.idleTurns = state === this.lastTurn ? this.idleTurns + 1 : 0;
    this.lastTurn = state;
  }

  enter(name: string, args: Frame['args']): Frame {
    const { frames, line, scope } = this;
    if (!this.recursive.has(name) && frames.some((frame) => frame.name === name)) {
      this.recursive.add(name);
      this.hasRecursed = true;
    }
    const hasRoom = !this.isFull && frames.length <= MAX_RECORDED_DEPTH;
    const isRecorded = hasRoom && (this.recursive.has(name) || !this.helpers.has(name));
    if (isRecorded) this.write({ type: 'call', name, args: variablesOf(args), ...this.seen() });
    return frames[frames.push({ name, args, isRecorded, line, scope }) - 1];
  }

  /** It also ends the generators above it that were left unfinished. */
  leave(frame: Frame): void {
    const { frames, line, printed } = this;
    const { name, args, value } = frame;
    const at = frames.lastIndexOf(frame);
    if (at < 0) return;
    if (frame.hasFailed) return void frames.splice(at);
    for (const { isRecorded } of frames.splice(at))
      if (isRecorded) this.write({ type: 'return', line, printed });
    [this.line, this.scope] = [frame.line, frame.scope];
    if (Array.isArray(value) && frames.length < 2) this.returned = value;
    if (this.recursive.has(name)) return;
    this.helpers.add(name);
    const isAnswer = [true, false, 0, 1].includes(value as never);
    if (isAnswer) this.tests.add(name);
    if (!isAnswer || !frames.length || this.tests.has(frames.at(-1)!.name)) return;
    const numbers = Object.values(args).map((arg) => (Number.isInteger(arg) ? Number(arg) : null));
    this.write({ type: 'answer', name, numbers, yes: !!value, line, printed });
  }

  fail(frame: Frame, error: unknown): void {
    frame.hasFailed = true;
    if (this.thrown?.error === error) return;
    // The stack runs out on any line, but the call is the one to show.
    const isOverflow = isStackOverflow(error);
    if (isOverflow) this.overflow = this.frames.slice();
    const call = isOverflow && this.frames.findLast(({ name }) => this.recursive.has(name));
    this.thrown = { error, line: call ? call.line : this.line };
  }

  /** Describes the recursion that overflowed the stack. */
  describeOverflow(): Recursion {
    const frames = this.overflow;
    const numbersIn = (values: object = {}) =>
      Object.values(values).map((value) =>
        typeof value === 'number'
          ? value
          : typeof value === 'string'
            ? value.length
            : sizeOf(value),
      );
    const deepest = frames.findLast(({ name }) => this.recursive.has(name));
    const own = frames.filter(({ name }) => name === deepest?.name);
    return {
      first: numbersIn(own[0]?.args),
      last: numbersIn(deepest?.args),
      calls: own.length,
      maxCalls: NODE_MAX_CALLS,
      variables: (deepest?.scope ?? this.scope)().flatMap((readers) => numbersIn(read(readers))),
    };
  }

  print(text: string): void {
    if (this.halted) throw this.halted;
    if (this.printed + text.length > this.task.maxOutput) this.halt('output');
    this.printed += text.length;
    this.batch.output += text;
    if (text) this.isMidLine = !text.endsWith('\n');
    if (this.batch.output.length > BATCH_LENGTH) this.flush();
  }

  halt(cause: Ending['cause'], error?: string): never {
    throw (this.halted ??= new Halt({ cause, line: this.line, error }));
  }

  flush(ending?: Ending): void {
    this.send({ ...this.batch, line: this.line, isFull: this.isFull, asked: this.asked, ending });
    this.batch = { output: '', record: '' };
    this.sentAt = performance.now();
  }

  private seen() {
    const [locals, outer] = this.scope().map((readers) => variablesOf(read(readers)));
    return { locals, outer, line: this.line, printed: this.printed };
  }

  private write(entry: Entry): void {
    if (this.isFull) return;
    const line = `${JSON.stringify(entry)}\n`;
    this.recorded += line.length;
    this.batch.record += line;
  }
}
