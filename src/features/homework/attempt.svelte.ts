import * as v from 'valibot';
import { formatAssignmentId, readAssignment, type Assignment } from './assignment.ts';
import { createStudentProgram } from './programs.ts';
import { AnswerSchema, writeResult, type Answer } from './result.ts';
import { readName, studentKey } from './student.ts';
import type { Program } from '../grading/exercises.ts';
import type { Conventions } from '../../problems/queens/notation.ts';
import type { Square } from '../../problems/queens/rules/puzzle.ts';
import { resultOrError, type UserError } from '../../core/user-error.ts';
import { DraftHistory, SLOTS } from '../../shell/storage/draft-history.ts';
import { answerKey, nameKey } from '../../shell/storage/homework-keys.ts';
import type { SavedWork } from '../../shell/storage/saved-work.svelte.ts';

const WorkSchema = v.object({
  answer: AnswerSchema,
  /**
   * The undo stack. For each click on a square, it has the length of `answer.moves` before that
   * click. A click may make two moves, and Undo takes back both. Browsers have stored this field,
   * so it keeps its name.
   */
  picks: v.optional(v.array(v.number()), []),
});

type Work = v.InferOutput<typeof WorkSchema>;

/**
 * A student's work on one homework. The work is saved in the browser, and the student's name in the
 * tab.
 */
export class Attempt {
  readonly id: string;

  constructor(
    readonly assignment: Assignment,
    private readonly saved: SavedWork,
  ) {
    this.id = formatAssignmentId(assignment);
  }

  /**
   * Empty until the student has entered a name. It is saved in the tab only, since a class may
   * share a computer.
   */
  get name(): string {
    return this.saved.getForTab(nameKey(this.id));
  }

  /** For "Fix a solver", whose id is `mend`, the answer is the edited program. */
  get answer(): Answer {
    if (this.assignment.kind !== 'mend') return this.work.answer;
    const program = this.drafts.current?.text;
    return program === undefined ? {} : { program };
  }

  /** The student's changes to the solver. */
  get drafts(): DraftHistory {
    return new DraftHistory(this.saved, SLOTS.homework(this.id, studentKey(this.name)));
  }

  /** False if the work will not be there after a reload. */
  get isStored(): boolean {
    return this.saved.isStored(this.key) && this.drafts.isStored;
  }

  /** The solver to fix, as it was handed out. */
  get originalProgram(): Program {
    return createStudentProgram(this.assignment, this.name);
  }

  /** The solver with the student's changes. */
  get program(): Program {
    const { originalProgram, answer } = this;
    return { ...originalProgram, text: answer.program ?? originalProgram.text };
  }

  /** Returns the encoded text that the student hands in. */
  formatResult({ numbering, origin, fill }: Conventions): string {
    const { id: homework, name, answer } = this;
    return writeResult({ homework, name, answer, conventions: { numbering, origin, fill } });
  }

  begin(name: string): void {
    this.saved.setForTab(nameKey(this.id), readName(name));
  }

  /** Forgets the name, so that another student can begin. The work stays saved. */
  leave(): void {
    this.saved.setForTab(nameKey(this.id), '');
  }

  setQueens(queens: Square[]): void {
    this.save({ queens });
  }

  setCount(name: string, text: string): void {
    this.save({ counts: { ...this.answer.counts, [name]: text } });
  }

  /** Adds the moves that one click on a square makes. */
  addMoves(squares: readonly Square[]): void {
    const { answer, picks } = this.work;
    const { moves = [] } = answer;
    this.save({ moves: [...moves, ...squares] }, [...picks, moves.length]);
  }

  /**
   * Takes back the moves of the last click. Older saved work has no `picks`, and loses one move.
   */
  undo(): void {
    const { answer, picks } = this.work;
    this.save({ moves: answer.moves?.slice(0, picks.at(-1) ?? -1) }, picks.slice(0, -1));
  }

  private get key(): string {
    return answerKey(this.id, studentKey(this.name));
  }

  /**
   * The work is read from the store each time, so a change builds on what another tab has saved.
   */
  private get work(): Work {
    const saved = this.name && this.saved.get(this.key, WorkSchema);
    return saved ? saved.value : { answer: {}, picks: [] };
  }

  private save(change: Answer, picks = this.work.picks): void {
    this.saved.set(this.key, { answer: { ...this.work.answer, ...change }, picks });
  }
}

export const openAttempt = (id: string, saved: SavedWork): Attempt | UserError =>
  resultOrError(() => new Attempt(readAssignment(id), saved));
