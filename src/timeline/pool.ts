import type { Remote } from 'comlink';
import type { WorkerTasks } from './worker-tasks.ts';

export interface PoolWorker {
  tasks: Remote<WorkerTasks>;
  terminate(): void;
}

/** Starts a worker, which calls `onFailure` if it cannot load or dies. */
export type Spawn = (onFailure: (error: Error) => void) => PoolWorker;

interface Member {
  worker: PoolWorker;
  /** Rejects each task that the worker has been sent and has not answered. */
  unanswered: Set<(error: Error) => void>;
}

/** With a task in reserve, a worker need not wait while the main thread draws a frame. */
const TASKS_PER_WORKER = 2;

/** Workers that start when they are first needed. One that fails is replaced by the next task. */
export class Pool {
  private readonly members = new Set<Member>();
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly spawn: Spawn,
    private readonly size: number,
  ) {}

  get capacity(): number {
    return this.size * TASKS_PER_WORKER;
  }

  /** Runs a task on the least busy worker. A task whose signal aborts while it waits is dropped. */
  async run<T>(task: (tasks: Remote<WorkerTasks>) => Promise<T>, signal?: AbortSignal): Promise<T> {
    let member: Member | undefined;
    while (!signal?.aborted && !(member = this.freeMember())) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    if (!member) throw signal?.reason;
    const { worker, unanswered } = member;
    let fail: (error: Error) => void;
    return new Promise<T>((resolve, reject) => {
      unanswered.add((fail = reject));
      task(worker.tasks).then(resolve, reject);
    }).finally(() => {
      unanswered.delete(fail);
      for (const wake of this.waiting.splice(0)) wake();
    });
  }

  close(): void {
    for (const member of this.members) this.dismiss(member, new Error('The pool was closed.'));
  }

  private freeMember(): Member | undefined {
    const [idlest] = [...this.members].sort((a, b) => a.unanswered.size - b.unanswered.size);
    if (this.members.size < this.size && (!idlest || idlest.unanswered.size)) {
      const member: Member = {
        worker: this.spawn((error) => this.dismiss(member, error)),
        unanswered: new Set(),
      };
      this.members.add(member);
      return member;
    }
    return idlest.unanswered.size < TASKS_PER_WORKER ? idlest : undefined;
  }

  private dismiss(member: Member, error: Error): void {
    this.members.delete(member);
    member.worker.terminate();
    for (const fail of member.unanswered) fail(error);
  }
}
