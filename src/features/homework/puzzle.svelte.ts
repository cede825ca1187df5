import type { Presenter } from '../../core/presenter.ts';
import type { Move } from '../../core/search.ts';
import { plural } from '../../core/text/format.ts';
import { resultOrError, UserError } from '../../core/user-error.ts';
import { problemOf } from '../../problems/index.ts';
import { Notation, type Conventions } from '../../problems/queens/notation.ts';
import { includesSquare, type Square } from '../../problems/queens/rules/puzzle.ts';
import type { QueensSearch } from '../../problems/queens/rules/search.ts';
import { describeConflicts } from '../../problems/queens/sentences/position.ts';
import { explainMistake, findFirstMistake } from './judge-trace.ts';
import {
  checkSquareIsFree,
  describeMove,
  getMovesForPick,
  replayMoves,
  type HandSearch,
} from './moves.ts';
import { hasTraceEnded } from './progress.ts';
import type { QuestionWork } from './question-work.ts';
import { MAX_MOVES } from './result.ts';
import { judgeQueens } from './score.ts';
import type { Variant } from './variant.ts';

/** A student works on a question by clicking. In practice, each wrong move is refused and explained. */
export class Puzzle {
  readonly variant: Variant;
  readonly presenter: Presenter;
  readonly notation: Notation;
  readonly hand: HandSearch;
  readonly hasEnded: boolean;
  /** Says why the last click was refused. */
  refusal = $state('');

  constructor(
    private readonly work: QuestionWork,
    private readonly isPractice: boolean,
    getConventions: () => Conventions,
  ) {
    const { variant } = work;
    this.variant = variant;
    this.presenter = $derived(
      problemOf(variant.search).createPresenter(variant.search, getConventions()),
    );
    this.notation = $derived(new Notation(variant.search.n, getConventions()));
    this.hand = $derived(replayMoves(work.answer.moves ?? []));
    this.hasEnded = $derived(work.question.kind === 'trace' && hasTraceEnded(variant, work.answer));
  }

  /** All the queens on the board. Only a question about the queens has them. */
  get queens(): Square[] {
    const { question, answer } = this.work;
    return [
      ...this.board.given,
      ...(question.kind === 'complete' ? (answer.queens ?? []) : this.hand.path),
    ];
  }

  /** A sentence on the last click. */
  get status(): string {
    const { kind } = this.work.question;
    const { moves } = this.hand;
    if (kind === 'complete') return this.describePosition();
    if (!moves.length)
      return kind === 'trace'
        ? 'Make the first move.'
        : 'You can make moves here, to help you count.';
    const move = `Move ${moves.length}: ${describeMove(moves.at(-1)!, this.presenter)}.`;
    if (!this.isPractice || kind !== 'trace')
      return this.hasEnded ? `${move} The search ends here.` : move;
    return `${move} ${this.hasEnded ? `All ${moves.length} moves are right.` : 'That is right.'}`;
  }

  pickSquare(square: Square): void {
    this.tryOrRefuse(() => {
      checkSquareIsFree(this.board, square);
      if (this.work.question.kind === 'complete') return this.toggleQueen(square);
      this.checkNotEnded();
      this.add(getMovesForPick(this.hand.path, square, this.notation));
    });
  }

  /** Makes a move, or undoes it if it is the latest. `obstacle` says why it cannot be made at all. */
  pickMove(move: Move, obstacle?: string): void {
    this.tryOrRefuse(() => {
      this.checkNotEnded();
      if (obstacle) throw new UserError(obstacle);
      this.add([move]);
    });
  }

  undo(): void {
    this.tryOrRefuse(() => this.work.undo());
  }

  private get board(): QueensSearch {
    return this.variant.search as QueensSearch;
  }

  private tryOrRefuse(action: () => void): void {
    this.refusal = resultOrError(action)?.message ?? '';
  }

  private checkNotEnded(): void {
    if (this.hasEnded) throw new UserError('The search ends here. Undo to change a move.');
  }

  private add(added: Move[]): void {
    const { work, variant, presenter } = this;
    const { moves } = replayMoves([...(work.answer.moves ?? []), ...added]);
    if (moves.length > MAX_MOVES)
      throw new UserError(`This search has fewer than ${MAX_MOVES} moves. Undo some.`);
    const mistake =
      this.isPractice && work.question.kind === 'trace'
        ? findFirstMistake(variant, moves)
        : undefined;
    if (mistake?.made)
      throw new UserError(
        `Not “${describeMove(mistake.made, presenter)}”. ${explainMistake(variant, presenter, mistake)}`,
      );
    work.addMoves(added);
  }

  /** Removes the queen on a square, or puts one there in place of any other in its row. */
  private toggleQueen(square: Square): void {
    const { queens: added = [] } = this.work.answer;
    const others = added.filter(([row]) => row !== square[0]);
    this.work.setQueens(includesSquare(added, square) ? others : [...others, square]);
  }

  private describePosition(): string {
    const { queens, notation, board } = this;
    const conflicts = describeConflicts(queens, notation);
    if (conflicts) return conflicts;
    if (queens.length === board.n) return 'Completed: no queen attacks another.';
    const [wrong] = this.isPractice ? judgeQueens(board, queens).wrong : [];
    const placed = `${queens.length} of ${plural(board.n, 'queen')} placed.`;
    return wrong
      ? `${placed} With a queen at ${notation.square(wrong)}, the board cannot be completed.`
      : placed;
  }
}
