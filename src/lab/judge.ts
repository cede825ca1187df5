import { Notation } from '../notation/notation.ts';
import { plural, whole } from '../notation/numbers.ts';
import type { Queens } from '../puzzle/board.ts';
import { orRefusal, Refusal } from '../puzzle/refusal.ts';
import type { WrongDecision } from '../puzzle/referee.ts';
import type { Goal } from '../puzzle/search.ts';
import { causeOfBoards, causeOfDecision, causeOfMissing } from './causes.ts';
import { endingOnSolution, isDoubtful, wrongDecisionIn } from './decisions.ts';
import { evidenceOf, type Evidence } from './evidence.ts';
import { boardsReached, type Followed } from './followed.ts';
import { causeOfNoSearch } from './following/recursion.ts';
import { failedMarks, type Marks } from './marks.ts';
import { closingNumbers, statedTotal } from './outputs/printed-boards.ts';
import { missingSolutions, solutionCount, tallyOf, type Tally } from './outputs/tally.ts';
import type { Outcome } from './running/record.ts';
import {
  describeFailure,
  describeInvalid,
  describeRepeat,
  describeResult,
  describeUnprinted,
  describeWrongDecision,
} from './sentences.ts';

export interface Expected {
  goal: Goal;
  /** Undefined for the size that the work itself shows. */
  size?: number;
}

/** Marks, and what they rest on. */
export interface Judgement extends Partial<Evidence> {
  marks: Marks;
  sentence?: string;
  cause?: string;
  tally?: Tally;
  missing?: Queens[];
  wrong?: WrongDecision;
}

const likely = (cause: string | undefined) => cause && `; a likely cause is that ${cause}`;

const withAsides = (sentence: string, asides: unknown[]) =>
  sentence.replace(/.$/, (stop) => asides.filter(Boolean).join('') + stop);

function isCountRight(output: string, n: number | undefined): boolean {
  const total = n && solutionCount(n);
  return !!total && closingNumbers(output).includes(total);
}

function nothingToJudge(output: string, n: number | undefined, isProgram: boolean): string {
  if (!output.trim() && !isProgram) return 'There is nothing to judge: the output is empty.';
  if (isCountRight(output, n))
    return `The count ${whole(solutionCount(n!)!)} is right, but there is no board or trace to judge: print each solution.`;
  return isProgram
    ? 'Your program printed no board, and no search could be seen in its calls: to show one, add the two lines of a trace.'
    : 'There is nothing to judge: the output has no board, and no line of a trace such as “place 0 3”.';
}

/** The marks count squares from 0, whatever the student's own program does. */
function plainWords(followed: Followed): string {
  const notation = new Notation(followed.n, { ...followed.conventions, numbering: '0' });
  return describeWrongDecision(wrongDecisionIn(followed, notation.square)!, notation);
}

/** Judges all that a program printed, or a run of the program itself. */
export function judge(work: string | Outcome, { goal, size }: Expected): Judgement {
  const outcome = typeof work === 'string' ? undefined : work;
  const output = typeof work === 'string' ? work : work.output;
  const failure = outcome && outcome.ending.cause !== 'finished' && describeFailure(outcome);
  const evidence = orRefusal(() => evidenceOf(output, outcome, size));
  if (evidence instanceof Refusal) return { marks: failedMarks(failure || evidence.message, size) };
  const { n, boards } = evidence;
  if (!n && boards.length) {
    const first_wrong = describeInvalid(boards[0], 0);
    const message = withAsides(first_wrong, [likely(causeOfBoards(boards, boards, 0))]);
    return {
      marks: { ...failedMarks(message), verdict: 'wrong', invalid: boards.length, first_wrong },
    };
  }
  // Where there is no solution, to print none is right.
  const saysNone = n && n < 4 && !solutionCount(n) && (outcome || output.trim());
  const isAnswered = boards.length || evidence.followed || saysNone;
  if (!n || !isAnswered) {
    const sentence = failure || nothingToJudge(output, n ?? outcome?.n, !!outcome);
    const cause =
      outcome && !isCountRight(output, outcome.n) ? causeOfNoSearch(outcome) : undefined;
    const message = withAsides(sentence, [likely(cause)]);
    const missing = (n && solutionCount(n)) ?? null;
    const marks = { ...failedMarks(message, n), missing };
    return { ...evidence, sentence, cause, marks };
  }

  const tally = tallyOf(boards, n);
  const { valid, invalid, repeated } = tally;
  const isFlawless = tally.missing === 0 && !invalid.length && !repeated.length;
  const isTrusted = evidence.followed && !(isFlawless && isDoubtful(evidence.followed));
  const followed = isTrusted ? endingOnSolution(evidence.followed!) : undefined;
  const notation = new Notation(n, followed?.conventions);
  const wrong = followed && wrongDecisionIn(followed, notation.square);
  const badBoard = invalid[0] && describeInvalid(invalid[0], n);
  const fault = wrong
    ? describeWrongDecision(wrong, notation)
    : (badBoard ?? (repeated[0] && describeRepeat(repeated[0])));
  // A trace that breaks off shows neither its size nor that there is no solution.
  const showsNoEnd = valid.size ? n === 1 && !size : !size || !tally.missing;
  if (!outcome && followed?.isCutShort && !fault && showsNoEnd) {
    const message = valid.size
      ? 'The trace breaks off after one queen, so it does not show the board’s size.'
      : 'The trace breaks off before its search has found a solution or ended.';
    return { ...evidence, marks: failedMarks(message, size) };
  }
  const isEnough = tally.missing === 0 || (goal === 'first' && valid.size > 0);
  const verdict = failure ? 'failed' : fault ? 'wrong' : isEnough ? 'right' : 'partial';
  const missing = verdict === 'right' ? [] : missingSolutions(tally, n);
  const reached = followed ? boardsReached(followed).length : 0;
  const total = statedTotal(output);
  const sentence =
    failure ||
    fault ||
    (!boards.length && reached
      ? describeUnprinted(reached, total)
      : describeResult(tally, n, goal === 'all'));
  // A search that takes a bad board for a solution may stop there, and so pass over the rest.
  const isStoppedByBoard = wrong?.kind === 'passed over' && invalid.length > 0;
  const cause = wrong
    ? (isStoppedByBoard && causeOfBoards(boards, invalid, n)) ||
      causeOfDecision(followed, wrong, notation)
    : (causeOfBoards(boards, invalid, n) ?? causeOfMissing(missing, valid, n));
  const isMiscounted =
    !fault && boards.length > 0 && total !== undefined && total !== boards.length;
  const isSizeInDoubt = verdict === 'right' && evidence.isSizeGuessed;
  const notes = [...evidence.notes];
  if (isMiscounted)
    notes.push(
      `The output gives a total of ${whole(total)}, but has ${plural(boards.length, 'board')}.`,
    );
  if (isSizeInDoubt)
    notes.push(
      `Only the trace shows that n is ${n}. If it should be ${n + 1}, the loop is one short.`,
    );
  const asides = [
    isMiscounted && ` (but it gives a total of ${whole(total)})`,
    isSizeInDoubt && ` (if n should be ${n + 1}, its loop is one short)`,
    wrong && !failure && notation.conventions.numbering === '1' && ' (counting from 1)',
    likely(cause),
  ];
  const marks: Marks = {
    n,
    verdict,
    valid: valid.size,
    invalid: invalid.length,
    repeated: repeated.length,
    missing: tally.missing ?? null,
    first_wrong: wrong ? plainWords(followed) : (badBoard ?? ''),
    message: withAsides(sentence, asides),
  };
  return { ...evidence, followed, notes, marks, sentence, cause, tally, missing, wrong };
}
