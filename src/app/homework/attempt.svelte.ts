import { idOf, readAssignment, type Assignment } from '../../homework/assignment.ts';
import { programOf } from '../../homework/programs.ts';
import { writeResult, type Answer } from '../../homework/result.ts';
import { readName, studentKey } from '../../homework/student.ts';
import { loadWork, saveWork, type Work } from '../../homework/work.ts';
import type { Store } from '../../io/store.ts';
import type { Program } from '../../lab/exercises.ts';
import type { Conventions } from '../../notation/notation.ts';
import { orRefusal, Refusal } from '../../puzzle/refusal.ts';

/** The work on one homework in this browser, and the student who is at it. */
export class Attempt {
  /** False once the work has failed to be stored. */
  isKept = $state(true);
  private work: Work;

  constructor(
    readonly assignment: Assignment,
    private readonly store: Store,
  ) {
    this.work = $state.raw(loadWork(store, idOf(assignment)));
  }

  /** Empty until the student has entered one. */
  get name(): string {
    return this.work.name;
  }

  get answer(): Answer {
    return new Map(this.work.answers).get(studentKey(this.name)) ?? {};
  }

  set answer(answer: Answer) {
    const answers = new Map(this.latest().answers).set(studentKey(this.name), answer);
    this.keep({ ...this.work, answers: [...answers] });
  }

  /** The solver to mend, as it was handed out. */
  get broken(): Program {
    return programOf(this.assignment, this.name);
  }

  get program(): Program {
    const { broken, answer } = this;
    return { ...broken, text: answer.program ?? broken.text };
  }

  resultIn({ numbering, origin, fill }: Conventions): string {
    const { assignment, name, answer } = this;
    return writeResult({
      homework: idOf(assignment),
      name,
      answer,
      conventions: { numbering, origin, fill },
    });
  }

  begin(name: string): void {
    this.keep({ ...this.latest(), name: readName(name) });
  }

  leave(): void {
    this.keep({ ...this.latest(), name: '' });
  }

  /** Another tab may have stored more since. */
  private latest(): Work {
    return this.isKept ? loadWork(this.store, idOf(this.assignment)) : this.work;
  }

  private keep(work: Work): void {
    this.work = work;
    this.isKept = saveWork(this.store, idOf(this.assignment), work);
  }
}

/** The attempt at the homework with this id, which is added to `attempts` the first time. */
export function attemptAt(
  id: string,
  attempts: Map<string, Attempt>,
  store: Store,
): Attempt | Refusal {
  const attempt = attempts.get(id) ?? orRefusal(() => new Attempt(readAssignment(id), store));
  if (!(attempt instanceof Refusal)) attempts.set(id, attempt);
  return attempt;
}
