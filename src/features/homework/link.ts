import { QUEENS_ID } from '../../problems/queens/rules/search.ts';
import { tokenKey, type LinkKeys } from '../../shell/routing/link-keys.ts';
import type { CommonKeys } from '../../shell/routing/common-keys.ts';
import type { ViewLink } from '../../shell/routing/view-link.ts';

/** This key holds in every view, so that a student can visit the Lab and come back. */
export interface HomeworkKeys {
  /** The id of a homework, which is not checked yet. Without it, the homework view is the teacher's. */
  homework: string | undefined;
}

export const homeworkKeys: LinkKeys<HomeworkKeys> = { homework: tokenKey };

/** The homework view has no link keys of its own, and each homework gets a model of its own. */
export const homeworkLink: ViewLink<object, object, CommonKeys & HomeworkKeys> = {
  options: {},
  position: {},
  onlyProblem: QUEENS_ID,
  identity: ({ homework }) => `${homework}`,
  describe: () => 'Homework',
};
