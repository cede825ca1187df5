import {
  EXERCISES as QUEENS_EXERCISES,
  findExercise as findQueensExercise,
  type Extension,
} from '../grading/exercises.ts';
import type { Draft } from '../grading/submissions/drafts.ts';
import { RECURSION_EXERCISES } from './programs/index.ts';

/** Links number the exercises from 1, in this order. */
export const EXERCISE_TITLES = [...QUEENS_EXERCISES, ...RECURSION_EXERCISES].map(
  ({ title }) => title,
);

/** An id is a number and a language, such as "7.py". */
export function findExercise(id: string): (Draft & { title: string }) | undefined {
  const [, number, extension] = /^(\d+)\.(py|js)$/.exec(id) ?? [];
  const exercise = RECURSION_EXERCISES[Number(number) - QUEENS_EXERCISES.length - 1];
  if (!exercise) return findQueensExercise(id);
  return {
    title: `Bug ${number}: ${exercise.title}`,
    text: exercise.texts[extension as Extension],
    kind: extension === 'py' ? 'python' : 'javascript',
    expected: exercise.expected,
  };
}
