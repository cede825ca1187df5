import { Op, type LogLimit } from '../../recording/format.ts';
import type { LogLimits } from '../task.ts';
import { HeapWatcher, isData } from './heap.ts';
import { LogWriter } from './log-writer.ts';
import { readSafely, type FunctionRow, type Reader, type Site } from './program.ts';

/** What is known so far about one of the program's functions. */
export interface TracedFunction extends FunctionRow {
  /** Its row in the program's table, or -1 for the top level. */
  index: number;
  /** Its number in the log, once it is there. */
  id?: number;
  openCalls: number;
  isRecursive: boolean;
  /** True once it has been open during a recursive call. */
  leadsToRecursion: boolean;
  hasReturned: boolean;
  isOmitted: boolean;
  /** The outer variables that an open call already has, and so are not recorded as its own. */
  borrowed: Set<string>;
}

export interface Frame {
  function: TracedFunction;
  /** Its number in the log. Undefined if the log leaves it out. */
  id: number | undefined;
  args: unknown[];
  callerLine: number;
  /** The latest place in its function that has run, with the reader of the variables there. */
  site: Site | undefined;
  read: Reader | undefined;
  /** The value of each variable when it was last looked at. */
  known: Map<string, unknown>;
  value: unknown;
  hasFailed: boolean;
  isPaused: boolean;
}

/** Writes a program's calls and lines to the log, each after the changes that came before it. */
export class Recorder {
  readonly log: LogWriter;
  readonly heap: HeapWatcher;
  isRecording = true;
  limit: LogLimit | undefined;
  /** Once this is true, the next call ends the log. */
  isOutOfTime = false;
  /** The number of characters that the program has printed. */
  printed = 0;
  private recordsLines = true;
  private lastPrinted = 0;
  private lastLine = 0;
  private readonly counts = { functions: 0, calls: 0, helperCalls: 0, lines: 0, loops: 0 };
  /** The top level, and the open calls whose variables an inner function can assign to. */
  private readonly exposed: Frame[];

  /** `frames` is the tracer's stack, which starts with the top level. */
  constructor(
    private readonly frames: readonly Frame[],
    private readonly limits: LogLimits,
  ) {
    this.log = new LogWriter(limits.entriesPerPage);
    this.heap = new HeapWatcher(this.log, limits);
    this.exposed = [frames[0]];
  }

  end(limit?: LogLimit): void {
    if (this.isRecording) this.limit = limit;
    this.isRecording = this.recordsLines = false;
  }

  wantsLine(site: Site, hasRecursed: boolean): boolean {
    if (this.recordsLines) return true;
    // A solver with no recursion shows its search only in the turns of its main loop.
    const isMainLoop = site.isLoop && !hasRecursed && !this.frames.at(-1)!.function.hasReturned;
    return isMainLoop && this.isRecording && this.counts.loops <= this.limits.loops;
  }

  writeLine({ line, isLoop }: Site): void {
    const { log, counts, limits } = this;
    const before = log.entryCount;
    this.reportChanges();
    // Several statements on one line are one moment, unless they change something.
    if (line && (isLoop || line !== this.lastLine || log.entryCount > before))
      log.write([isLoop ? Op.loop : Op.line, (this.lastLine = line)]);
    if (!this.recordsLines) {
      if (++counts.loops > limits.loops) log.write([Op.omit, 'loops']);
    } else if (++counts.lines > limits.lines) {
      this.recordsLines = false;
      log.write([Op.omit, 'lines']);
    }
  }

  /** Call this before the frame is on the stack. */
  writeCall(frame: Frame): void {
    const { log, counts, limits, frames } = this;
    const { function: called, args } = frame;
    if (called.isOmitted) return called.leadsToRecursion ? this.end('length') : undefined;
    if (called.hasReturned && !called.leadsToRecursion && ++counts.helperCalls > limits.helperCalls)
      if ((called.isOmitted = !this.recordsLines && !called.openCalls))
        return log.write([Op.omit, called.id!]);
    if (frames.length > limits.depth) return this.end('depth');
    if (
      counts.calls - counts.helperCalls > limits.calls ||
      log.length > limits.length ||
      this.isOutOfTime
    )
      return this.end('length');

    this.reportChanges();
    if (called.id === undefined) {
      called.id = counts.functions++;
      log.write([Op.function, called.name, called.parameters, called.firstLine, called.lastLine]);
    }
    if (!called.openCalls && (called.leadsToRecursion || !called.hasReturned))
      called.borrowed = new Set(frames.flatMap(({ known }) => [...known.keys()]));
    const values = args.map((value, at) => {
      frame.known.set(called.parameters[at], value);
      return this.heap.encode(value);
    });
    log.write([Op.call, frame.callerLine, called.id, ...values]);
    frame.id = ++counts.calls;
    this.lastLine = 0;
    if (called.hasNonlocals) this.exposed.push(frame);
  }

  /** Call this while the frame is still on the stack. */
  writeExit(
    frame: Frame,
    op: typeof Op.return | typeof Op.throw | typeof Op.yield,
    line: number,
    value: unknown,
  ): void {
    if (frame.id === undefined) return;
    this.reportChanges();
    this.log.write(value === undefined ? [op, line] : [op, line, this.heap.encode(value)]);
    this.lastLine = 0;
    if (frame.function.hasNonlocals) this.exposed.pop();
  }

  writeResume(frame: Frame): void {
    if (frame.id === undefined) return;
    this.reportChanges();
    this.log.write([Op.resume, frame.site?.line ?? 0, frame.id]);
    // Its objects may have been swept while it was paused, so they are recorded again.
    for (const [name, value] of frame.known)
      if (typeof value === 'object') frame.known.set(name, null);
    if (frame.function.hasNonlocals) this.exposed.push(frame);
  }

  /** Writes all that has changed since the last entry. */
  reportChanges(): void {
    const { heap, frames } = this;
    const top = frames.at(-1)!;
    this.reportVariables(top);
    for (const frame of this.exposed) if (frame !== top) this.reportVariables(frame);
    heap.reportChanges();
    if (heap.needsSweep) heap.sweep(frames.flatMap(({ known }) => [...known.values()]));
    if (this.printed !== this.lastPrinted)
      this.log.write([Op.print, (this.lastPrinted = this.printed)]);
  }

  private reportVariables({ id, site, read, known, function: { borrowed } }: Frame): void {
    if (!site || id === undefined) return;
    const { names, ownCount } = site;
    let count = 0;
    for (let index = 0; index < names.length; index++) {
      const name = names[index];
      if (index >= ownCount && borrowed.has(name)) continue;
      count++;
      const [old, value] = [known.get(name), readSafely(read!, index)];
      if (value !== undefined && Object.is(old, value)) continue;
      known.set(name, value);
      if (isData(value)) this.log.write([Op.variable, id, name, this.heap.encode(value)]);
      else if (isData(old)) this.log.write([Op.variable, id, name]);
    }
    if (known.size > count)
      for (const name of known.keys())
        if (!names.includes(name) && known.delete(name)) this.log.write([Op.variable, id, name]);
  }
}
