import { least } from 'd3-array';
import { Notation } from '../../problems/queens/notation.ts';
import type { Queens } from '../../problems/queens/rules/board.ts';
import { resultOrError, UserError } from '../../core/user-error.ts';
import type { WrongDecision } from '../../problems/queens/rules/referee.ts';
import type { Goal } from '../../problems/queens/rules/search.ts';
import { causeOfBoards, causeOfDecision, causeOfMissing } from './causes.ts';
import { endingOnSolution, wrongDecisionIn } from './decisions.ts';
import { evidenceOf, type ProgramRun } from './evidence.ts';
import type { Followed } from './followed.ts';
import { causeOfNoSearch } from './following/recursion.ts';
import { unsureMarks, type Marks } from './marks.ts';
import { isAboutQueens, type Case, type Objection } from './objections/check.ts';
import { objectionsTo } from './objections/index.ts';
import { missingSolutions, Tally } from './outputs/tally.ts';
import { describeInvalid, describeResult, describeWrongDecision } from './sentences.ts';

const GRAVEST_FIRST = ['failed', 'wrong', 'unsure'];

export interface Expected {
  goal: Goal;
  /** Undefined for the size that the work itself shows. */
  size?: number;
  /** True if right boards are not enough, as in homework whose task is to fix a search. */
  needsSearch?: boolean;
}

/** Marks, and what they rest on. */
export interface Judgement {
  marks: Marks;
  /** The two halves of the marks' message. */
  sentence: string;
  cause?: string;
  notes: string[];
  /** Undefined if no board or search was judged. Its size may be a guess, unlike that of the marks. */
  tally?: Tally;
  missing: Queens[];
  followed?: Followed;
  wrong?: WrongDecision;
}

/** The marks count squares from 0, whatever the student's own program does. */
function plainWords({ followed, notation, wrong }: Case): string {
  if (notation.conventions.numbering === '0') return describeWrongDecision(wrong!, notation);
  const plain = new Notation(notation.n, { ...notation.conventions, numbering: '0' });
  return describeWrongDecision(wrongDecisionIn(followed!, plain.square)!, plain);
}

function likelyCause(work: Case, certain: Set<Objection['about']>, missing: Queens[]) {
  const { followed, wrong, notation, tally, run, entries, totals, isSizeGuessed } = work;
  if (isSizeGuessed) return undefined;
  if (certain.has('decision'))
    return causeOfDecision(followed!, wrong!, notation, tally.all.count > 0);
  if (certain.has('boards')) return causeOfBoards(tally, followed);
  if (tally.all.count)
    return tally.isClean && !followed ? causeOfMissing(missing, tally) : undefined;
  if (!run || followed || totals.some(({ count }) => count > 0)) return undefined;
  return causeOfNoSearch(entries, run.ending.cause === 'finished');
}

/**
 * Judges all that a program printed, or a run of the program itself. The verdict is that of the
 * gravest objection, so work is right or partial only if there is no objection at all.
 */
export function judge(input: string | ProgramRun, expected: Expected): Judgement {
  const { goal, size, needsSearch = false } = expected;
  const evidence = resultOrError(() => evidenceOf(input, size));
  if (evidence instanceof UserError) {
    const sentence = evidence.message;
    return { marks: unsureMarks(sentence, size), sentence, notes: [], missing: [] };
  }
  const isJudged = isAboutQueens(evidence);
  const followed = isJudged ? evidence.followed && endingOnSolution(evidence.followed) : undefined;
  const notation = new Notation(evidence.n ?? 0, followed?.conventions);
  const wrong = followed && wrongDecisionIn(followed, notation.square);
  const work: Case = {
    ...evidence,
    followed,
    wrong,
    notation,
    wantsAll: goal === 'all',
    needsSearch,
  };

  const objections = objectionsTo(work);
  const gravest = least(objections, ({ verdict }) => GRAVEST_FIRST.indexOf(verdict));
  const { tally } = work;
  const isEnough = tally.missing === 0 || (goal === 'first' && tally.valid.size > 0);
  const verdict = gravest?.verdict ?? (isEnough ? 'right' : 'partial');
  const sentence = gravest?.sentence ?? describeResult(tally, work.wantsAll);

  const certain = new Set(objections.flatMap((at) => (at.verdict === 'wrong' ? at.about : [])));
  const hasSize = isJudged && !work.isSizeGuessed && !!work.n;
  const counted = hasSize || certain.has('boards') ? tally : new Tally(0);
  const hasShownWork = tally.all.count > 0 || !!followed;
  const missing = verdict !== 'right' && hasSize && hasShownWork ? missingSolutions(tally) : [];
  const cause = isJudged && verdict !== 'right' ? likelyCause(work, certain, missing) : undefined;
  const asides = [
    gravest?.about === 'decision' &&
      verdict === 'wrong' &&
      notation.conventions.numbering === '1' &&
      ' (counting from 1)',
    cause && `; a likely cause is that ${cause}`,
  ];
  const [badBoard] = certain.has('boards') && verdict === 'wrong' ? tally.invalid.first : [];
  const marks: Marks = {
    n: size ?? (hasSize ? work.n! : null),
    verdict,
    valid: counted.valid.size,
    invalid: counted.invalid.count,
    repeated: counted.repeated.count,
    missing: hasSize ? (tally.missing ?? null) : null,
    first_wrong: certain.has('decision')
      ? plainWords(work)
      : badBoard
        ? describeInvalid(badBoard, work)
        : '',
    message: sentence.replace(/.$/, (stop) => asides.filter(Boolean).join('') + stop),
  };
  return {
    marks,
    sentence,
    cause,
    notes: isJudged ? work.notes : [],
    tally: isJudged && hasShownWork ? tally : undefined,
    missing,
    followed,
    wrong: certain.has('decision') || !work.isSizeGuessed ? wrong : undefined,
  };
}
