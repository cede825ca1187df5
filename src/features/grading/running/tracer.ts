import type { Batch, Ending, Entry, Task } from './record.ts';
import { estimateMemory } from './javascript-memory.ts';
import { getLength, formatVariables } from './format-values.ts';
import { isStackOverflow, type Recursion } from './stack-depth.ts';

/** Maps each variable's name to a function that returns its current value. */
export type Getters = Record<string, () => unknown>;
/** Returns the variables that a statement can see: its function's own, and the enclosing ones. */
type Scope = () => [locals: Getters, outer: Getters];

interface Frame {
  name: string;
  args: Record<string, unknown>;
  isRecorded: boolean;
  /** The caller's line and scope, which are restored when this call returns. */
  line: number;
  scope: Scope;
  value?: unknown;
  /** True if the call threw. No return is recorded for it, since the search never came back. */
  hasFailed?: boolean;
}

/** This is a prime, so that the clock is not always checked on the same statement of a loop. */
const STATEMENTS_PER_LIMIT_CHECK = 251;
const BATCH_MS = 100;
const MEMORY_CHECK_MS = 30;
const BATCH_LENGTH = 2 ** 20;
/** Recording stops after this many loop iterations in a row that change no variable. */
const MAX_IDLE_ITERATIONS = 1000;
const MAX_RECORDED_DEPTH = 1000;
/** Node allows about this many nested calls of a small function. */
const NODE_MAX_CALLS = 12_500;

/** Thrown to end a program. Every later statement throws it again, in case it was caught. */
export class Halt {
  constructor(readonly ending: Ending) {}
}

export function readVariables(getters: Getters): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const name in getters)
    try {
      values[name] = getters[name]();
    } catch {
      // The variable has not been initialised yet.
    }
  return values;
}

/**
 * Records a JavaScript program's calls and output, and enforces its limits. The code that
 * `instrument` adds to the program calls these methods. python/tracer.py does this for Python.
 */
export class Tracer {
  line = 0;
  printed = 0;
  hasRecursed = false;
  hasReadInput = false;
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
  /** The helpers that have returned true or false, or 1 or 0. */
  private readonly predicates = new Set<string>();
  private batch = { output: '', record: '' };
  private recorded = 0;
  private statementCount = 0;
  private lastLoopState = '';
  private idleIterations = 0;
  halted: Halt | undefined;
  private readonly startedAt = performance.now();
  private sentAt = this.startedAt;
  private checkMemoryAt = this.startedAt;

  constructor(
    readonly task: Task,
    private readonly send: (batch: Batch) => void,
  ) {}

  private get isRecordFull(): boolean {
    return this.recorded > this.task.maxRecord || this.idleIterations > MAX_IDLE_ITERATIONS;
  }

  /** Called before each statement. */
  at(line: number, scope?: Scope): void {
    if (this.halted) throw this.halted;
    this.line = line;
    if (scope) this.scope = scope;
    if (++this.statementCount % STATEMENTS_PER_LIMIT_CHECK === 0) this.checkLimits();
  }

  /** Sends a batch if one is due, and checks the limits on memory and time. */
  checkLimits(): void {
    const now = performance.now();
    if (now - this.sentAt > BATCH_MS) this.flush();
    if (now > this.checkMemoryAt) {
      // The outermost callers have variables that a helper cannot see, such as the list of results.
      const scopes = [this.scope, ...this.frames.slice(0, 3).map(({ scope }) => scope)];
      for (const getters of scopes.flatMap((scope) => scope()))
        for (const value of Object.values(readVariables(getters)))
          this.checkMemory(estimateMemory(value));
      this.checkMemoryAt = performance.now() + MEMORY_CHECK_MS;
    }
    if (now - this.startedAt > 1000 * this.task.seconds) this.halt('time');
  }

  checkMemory(bytes: number): void {
    if (bytes > this.task.maxMemory) this.halt('memory');
  }

  /** Called at each iteration of an outermost `while` loop. */
  turn(line: number, scope: Scope): void {
    this.at(line, scope);
    const name = this.frames.at(-1)?.name ?? '';
    if (this.isRecordFull || this.helpers.has(name) || this.hasRecursed) return;
    const snapshot = this.snapshot();
    this.write({ type: 'turn', ...snapshot });
    const state = JSON.stringify([snapshot.locals, snapshot.outer]);
    this.idleIterations = state === this.lastLoopState ? this.idleIterations + 1 : 0;
    this.lastLoopState = state;
  }

  /** Called at the start of each named function. */
  enter(name: string, args: Frame['args']): Frame {
    const { frames, line, scope } = this;
    if (!this.recursive.has(name) && frames.some((frame) => frame.name === name)) {
      this.recursive.add(name);
      this.hasRecursed = true;
    }
    const hasRoom = !this.isRecordFull && frames.length <= MAX_RECORDED_DEPTH;
    const isRecorded = hasRoom && (this.recursive.has(name) || !this.helpers.has(name));
    if (isRecorded)
      this.write({ type: 'call', name, args: formatVariables(args), ...this.snapshot() });
    const frame = { name, args, isRecorded, line, scope };
    frames.push(frame);
    return frame;
  }

  /**
   * Called when a function ends. It also closes the frames of any unfinished generators above it.
   */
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
    if (isAnswer) this.predicates.add(name);
    // When one test calls another, only the result of the outer one is recorded.
    if (!isAnswer || !frames.length || this.predicates.has(frames.at(-1)!.name)) return;
    const numbers = Object.values(args).map((arg) => (Number.isInteger(arg) ? Number(arg) : null));
    this.write({ type: 'answer', name, numbers, yes: !!value, line, printed });
  }

  fail(frame: Frame, error: unknown): void {
    frame.hasFailed = true;
    if (this.thrown?.error === error) return;
    // The stack can overflow on any line, but the user needs to see the recursive call.
    const isOverflow = isStackOverflow(error);
    if (isOverflow) this.overflow = this.frames.slice();
    const call = isOverflow && this.frames.findLast(({ name }) => this.recursive.has(name));
    this.thrown = { error, line: call ? call.line : this.line };
  }

  /** Describes the recursion that overflowed the stack. */
  describeOverflow(): Recursion {
    const frames = this.overflow;
    const toNumbers = (values: object = {}) =>
      Object.values(values).map((value) => {
        if (typeof value === 'number') return value;
        return typeof value === 'string' ? value.length : getLength(value);
      });
    const deepest = frames.findLast(({ name }) => this.recursive.has(name));
    const recursiveFrames = frames.filter(({ name }) => name === deepest?.name);
    return {
      first: toNumbers(recursiveFrames[0]?.args),
      last: toNumbers(deepest?.args),
      calls: recursiveFrames.length,
      maxCalls: NODE_MAX_CALLS,
      variables: (deepest?.scope ?? this.scope)().flatMap((getters) =>
        toNumbers(readVariables(getters)),
      ),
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
    this.send({
      ...this.batch,
      line: this.line,
      isRecordFull: this.isRecordFull,
      hasReadInput: this.hasReadInput,
      ending,
    });
    this.batch = { output: '', record: '' };
    this.sentAt = performance.now();
  }

  private snapshot() {
    const [locals, outer] = this.scope().map((getters) => formatVariables(readVariables(getters)));
    return { locals, outer, line: this.line, printed: this.printed };
  }

  private write(entry: Entry): void {
    if (this.isRecordFull) return;
    const line = `${JSON.stringify(entry)}\n`;
    this.recorded += line.length;
    this.batch.record += line;
  }
}
