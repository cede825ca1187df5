import { QUEENS_ID } from '../../problems/queens/rules/search.ts';
import { choiceKey, integerKey, optional, tokenKey } from '../../shell/routing/link-keys.ts';
import type { ViewLink } from '../../shell/routing/view-link.ts';
import { treeKeys, type TreeOptions } from '../explore/link.ts';

export interface LabOptions extends TreeOptions {
  /** The Lab opens an exercise or a packed program in place of the user's own text. */
  exercise: string | undefined;
  program: string | undefined;
  /** `required` demands that the work is for the link's n. With `any`, n is only offered to a program that asks for it. */
  sizing: 'any' | 'required';
  /** The row of the marks that is open, from 1. */
  file: number | undefined;
}

export const labLink: ViewLink<LabOptions, object> = {
  options: {
    ...treeKeys,
    exercise: tokenKey,
    program: tokenKey,
    sizing: choiceKey(['any', 'required']),
    file: optional(integerKey(1)),
  },
  position: {},
  onlyProblem: QUEENS_ID,
  identity: ({ exercise, program, file }) => `${exercise} ${program} ${file}`,
  describe: ({ exercise }) =>
    `The Lab${exercise ? `, exercise ${exercise}` : ''}, before anything is run`,

  // Returning to the Lab opens the table of marks, and not one of its rows. Coming from homework
  // opens the homework's program.
  followChange(_previous, _next, { file, exercise, program }, from) {
    if (from === 'lab') return {};
    return from === 'homework' || exercise || program ? { file, exercise, program } : { file };
  },
};
