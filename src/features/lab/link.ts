import { QUEENS_ID } from '../../problems/queens/rules/search.ts';
import { choiceKey, integerKey, optional, tokenKey } from '../../shell/routing/link-keys.ts';
import type { ViewLink } from '../../shell/routing/view-link.ts';
import {
  positionKeys,
  steppingKey,
  treeKeys,
  type ExplorePosition,
  type TreeOptions,
} from '../explore/link.ts';

export interface LabOptions extends TreeOptions {
  stepping: 'events' | 'lines';
  /** Which tree a queens solver shows. It is undefined for the Lab's own choice. */
  tree: 'calls' | 'board' | undefined;
  /** The Lab opens an example, an exercise or a packed program in place of the user's own text. */
  example: string | undefined;
  exercise: string | undefined;
  program: string | undefined;
  /** The name under which `queenscope record --open` serves a recording. */
  recording: string | undefined;
  /** `required` demands that the work is for the link's n. With `any`, n is only the input of a program that is given no other. */
  sizing: 'any' | 'required';
  /** The row of the marks that is open, from 1. */
  file: number | undefined;
}

export const labLink: ViewLink<LabOptions, ExplorePosition> = {
  options: {
    ...treeKeys,
    stepping: steppingKey,
    tree: optional(choiceKey(['calls', 'board'])),
    example: tokenKey,
    exercise: tokenKey,
    program: tokenKey,
    recording: tokenKey,
    sizing: choiceKey(['any', 'required']),
    file: optional(integerKey(1)),
  },
  position: positionKeys,
  onlyProblem: QUEENS_ID,
  identity: ({ example, exercise, program, recording, file }) =>
    `${example} ${exercise} ${program} ${recording} ${file}`,
  describe: ({ example, exercise }) =>
    example
      ? `The Lab, example ${example}`
      : `The Lab${exercise ? `, exercise ${exercise}` : ''}, before anything is run`,

  // Returning to the Lab opens the table of marks, and not one of its rows. Coming from homework
  // opens the homework's program.
  followChange(previous, next, change, from) {
    const { file, example, exercise, program, recording } = change;
    const namesText = from === 'homework' || example || exercise || program || recording;
    const opened = namesText
      ? { file, example, exercise, program, recording }
      : from === 'lab'
        ? {}
        : { file };
    if (labLink.identity({ ...next, ...opened }) === labLink.identity(previous)) return opened;
    const { step = 0, beat = 0, zoom, tree } = change;
    return { ...opened, step, beat, zoom, tree };
  },
};
