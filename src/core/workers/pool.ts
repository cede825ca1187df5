import type { Search } from '../search.ts';
import type { Chunk } from '../trace/recorded/recorder.ts';

/** The one task that the core gives to workers. A problem may add tasks of its own. */
export type RecordingTasks = {
  record(search: Search, from: number, milliseconds: number): Chunk;
};

/** The tasks as the main thread sees them: each returns a promise. */
export type Remote<Tasks> = {
  [Name in keyof Tasks]: Tasks[Name] extends (...task: infer Task) => infer Result
    ? (...task: Task) => Promise<Result>
    : never;
};

export interface PoolWorker<Tasks> {
  tasks: Remote<Tasks>;
  terminate(): void;
  /** If this is set, it replaces `SLICE_MS` for this worker. */
  sliceMs?: number;
}

/** Starts a worker, which calls `onFailure` if it cannot load or dies. */
export type Spawn<Tasks> = (onFailure: (error: Error) => void) => PoolWorker<Tasks>;

interface Member<Tasks> {
  worker: PoolWorker<Tasks>;
  /** Rejects each task that the worker has been sent and has not answered. */
  unanswered: Set<(error: Error) => void>;
  /** True if workers cannot start here, so that its tasks must run again on the fallback. */
  neverStarted?: boolean;
}

/** The time that a task may take. It is short, since a cancelled task still runs to its end. */
const SLICE_MS = 80;
/** With a task in reserve, a worker need not wait while the main thread draws a frame. */
const TASKS_PER_WORKER = 2;

/** A pool of workers that start on demand. A failed worker is replaced when the next task arrives. */
export class Pool<Tasks = RecordingTasks> {
  private readonly members = new Set<Member<Tasks>>();
  private readonly waiting: (() => void)[] = [];

  private readonly lastUsed = new WeakMap<object, Member<Tasks>>();
  /** True once any task has succeeded. */
  private hasWorked = false;

  /** `fallback` takes over all the work if no worker can be started. */
  constructor(
    private spawn: Spawn<Tasks>,
    private size: number,
    private readonly fallback?: PoolWorker<Tasks>,
  ) {}

  get capacity(): number {
    return this.size * TASKS_PER_WORKER;
  }

  /**
   * Runs a task on the least busy worker, or on the one that has the `owner`'s earlier work in memory.
   * It always throws once the signal has aborted.
   */
  async run<T>(
    task: (tasks: Remote<Tasks>, milliseconds: number) => Promise<T>,
    signal?: AbortSignal,
    owner: object = {},
  ): Promise<T> {
    let member: Member<Tasks> | undefined;
    while (!signal?.aborted && !(member = this.freeMember(this.lastUsed.get(owner)))) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    if (!member) throw signal?.reason;
    this.lastUsed.set(owner, member);
    const { worker, unanswered } = member;
    let fail: (error: Error) => void;
    try {
      const result = await new Promise<T>((resolve, reject) => {
        unanswered.add((fail = reject));
        task(worker.tasks, worker.sliceMs ?? SLICE_MS).then(resolve, reject);
      });
      this.hasWorked = true;
      signal?.throwIfAborted();
      return result;
    } catch (error) {
      if (member.neverStarted) return this.run(task, signal, owner);
      throw error;
    } finally {
      unanswered.delete(fail!);
      for (const wake of this.waiting.splice(0)) wake();
    }
  }

  close(): void {
    for (const member of this.members) this.dismiss(member, new Error('The pool was closed.'));
  }

  private freeMember(preferred?: Member<Tasks>): Member<Tasks> | undefined {
    if (preferred && this.members.has(preferred)) return preferred;
    const [idlest] = [...this.members].sort((a, b) => a.unanswered.size - b.unanswered.size);
    if (this.members.size < this.size && (!idlest || idlest.unanswered.size)) {
      const member: Member<Tasks> = {
        worker: this.spawn((error) => this.recover(member, error)),
        unanswered: new Set(),
      };
      this.members.add(member);
      return member;
    }
    return idlest.unanswered.size < TASKS_PER_WORKER ? idlest : undefined;
  }

  /** Drops a failed worker. If no task has ever succeeded, the fallback replaces all the workers. */
  private recover(member: Member<Tasks>, error: Error): void {
    const { fallback } = this;
    if (!fallback || this.hasWorked) return this.dismiss(member, error);
    [this.spawn, this.size] = [() => fallback, 1];
    for (const other of this.members) {
      if (other.worker === fallback) continue;
      other.neverStarted = true;
      this.dismiss(other, error);
    }
  }

  private dismiss(member: Member<Tasks>, error: Error): void {
    this.members.delete(member);
    member.worker.terminate();
    for (const fail of member.unanswered) fail(error);
  }
}
