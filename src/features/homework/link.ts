import { QUEENS_ID } from '../../problems/queens/rules/search.ts';
import { integerKey, optional, tokenKey, type LinkKeys } from '../../shell/routing/link-keys.ts';
import type { CommonKeys } from '../../shell/routing/common-keys.ts';
import type { ViewLink } from '../../shell/routing/view-link.ts';

/** These keys hold in every view, so that a student can visit the Lab and come back. */
export interface HomeworkKeys {
  /** The id of a homework, which is not checked yet. Without it, the homework view is the teacher's. */
  homework: string | undefined;
  /** The number of the open question, from 1. */
  question: number | undefined;
}

interface HomeworkOptions {
  /** The number of the variant that the student practises on. It is undefined for their own. */
  practice: number | undefined;
  /** A packed result, whose mistakes the view then shows. */
  review: string | undefined;
  /** The score of each question of that result, with dots between. The page uses only the scores of programs, and computes the others. */
  scores: string | undefined;
}

export const homeworkKeys: LinkKeys<HomeworkKeys> = {
  homework: tokenKey,
  question: optional(integerKey(1)),
};

export const homeworkLink: ViewLink<
  HomeworkOptions,
  object,
  CommonKeys & HomeworkKeys & HomeworkOptions
> = {
  options: { practice: optional(integerKey(1)), review: tokenKey, scores: tokenKey },
  position: {},
  onlyProblem: QUEENS_ID,
  identity: ({ homework, question = 1, practice, review }) =>
    `${homework} ${question} ${practice} ${review}`,
  describe: () => 'Homework',
  followChange: (previous, next, { practice, review, scores }) =>
    previous.homework === next.homework ? {} : { practice, review, scores },
};
