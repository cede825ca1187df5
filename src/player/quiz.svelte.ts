import type { Link } from '../formats/links/link.ts';
import { includesSquare, type Square } from '../search/puzzle.ts';
import { nextQuestion, type Part, type Question, type QuestionKind } from './questions.ts';
import type { Run } from './run.svelte.ts';
import type { Transport } from './transport.svelte.ts';

export interface Answer {
  part: Part;
  /** Undefined for the part's button. */
  chosen: Square | undefined;
  right: boolean;
}

/** Predict mode. Playback cannot pass a question until it is answered or skipped. */
export class Quiz {
  right = $state(0);
  answered = $state(0);
  /** To the open question, or to the one just closed. */
  answers = $state.raw<readonly Answer[]>([]);
  /** Whether the question has been closed, and its answer is on show. */
  revealed = $state(false);
  /** Undefined when none is left, or none is counted yet. */
  readonly question: Question | undefined;
  private next: { from: number; previous?: QuestionKind };

  constructor(
    run: Run,
    private readonly transport: Transport,
    { step, from, to = Infinity }: Pick<Link, 'step' | 'from' | 'to'>,
  ) {
    this.next = $state.raw({ from: Math.max(step, from) });
    this.question = $derived(
      nextQuestion(run.timeline, this.next.from, Math.min(to, run.reach), this.next.previous),
    );
  }

  /** The furthest step that may be shown. */
  get frontier(): number | undefined {
    return this.revealed ? this.question?.answerStep : this.question?.step;
  }

  /** What is being asked at this very step. */
  get part(): Part | undefined {
    const { question, revealed, transport, answers } = this;
    return !revealed && question?.step === transport.step
      ? question.parts[answers.length]
      : undefined;
  }

  answer(chosen?: Square): void {
    const { part } = this;
    if (!part) return;
    const right = chosen ? includesSquare(part.squares, chosen) : !part.squares.length;
    this.answers = [...this.answers, { part, chosen, right }];
    this.answered++;
    if (right) this.right++;
    if (!this.part) this.reveal();
  }

  reveal(): void {
    this.revealed = true;
    this.transport.seek(this.question!.answerStep);
  }

  /** Plays on to the next question. */
  carryOn(): void {
    const { answerStep, kind } = this.question!;
    this.transport.seek(answerStep);
    // A gap that varies keeps the questions from always falling on the same column.
    this.next = { from: answerStep + (this.answered % 3), previous: kind };
    this.answers = [];
    this.revealed = false;
    if (!this.transport.atEnd) this.transport.play();
  }
}
