import { idOf, type Assignment } from '../../homework/assignment.ts';
import { inLab, programOf } from '../../homework/programs.ts';
import { writeResult, type Answer } from '../../homework/result.ts';
import { readName, studentKey } from '../../homework/student.ts';
import { loadWork, saveWork, type Work } from '../../homework/work.ts';
import type { Store } from '../../io/store.ts';
import { linkSlot, loadDraft } from '../../lab/drafts.ts';

/** One student's work on a homework. Every change is kept in the browser. */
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
    if (this.assignment.kind !== 'mend')
      return new Map(this.work.answers).get(studentKey(this.name)) ?? {};
    // A program is mended in the Lab, which keeps it.
    const broken = programOf(this.assignment, this.name);
    const slot = linkSlot(inLab(this.assignment, broken).program);
    return { program: (loadDraft(this.store, slot) ?? broken).text };
  }

  set answer(answer: Answer) {
    this.change({ answers: [...new Map(this.work.answers).set(studentKey(this.name), answer)] });
  }

  get result(): string {
    const { assignment, name, answer } = this;
    return writeResult({ homework: idOf(assignment), name, answer });
  }

  begin(name: string): void {
    this.change({ name: readName(name) });
  }

  leave(): void {
    this.change({ name: '' });
  }

  private change(change: Partial<Work>): void {
    this.work = { ...this.work, ...change };
    this.isKept = saveWork(this.store, idOf(this.assignment), this.work);
  }
}
