import { quote, UserError } from '../../core/user-error.ts';
import type { Route } from '../../shell/routing/route.ts';
import {
  EXERCISES as QUEENS_EXERCISES,
  findExercise as findQueensExercise,
  LANGUAGE_OF,
  splitId,
} from '../grading/exercises.ts';
import { unpackDraft, type Draft } from '../grading/submissions/drafts.ts';
import { EXAMPLES, findExample, RECURSION_EXERCISES } from './programs/index.ts';

/** Links number the exercises from 1, in this order. */
export const EXERCISE_TITLES = [...QUEENS_EXERCISES, ...RECURSION_EXERCISES].map(
  ({ title }) => title,
);

/** An id is a number and a language, such as "7.py". */
export function findExercise(id: string): (Draft & { title: string }) | undefined {
  const { name: number, extension } = splitId(id) ?? {};
  const exercise = RECURSION_EXERCISES[Number(number) - QUEENS_EXERCISES.length - 1];
  if (!exercise || !extension) return findQueensExercise(id);
  return {
    title: `Bug ${number}: ${exercise.title}`,
    text: exercise.texts[extension],
    kind: LANGUAGE_OF[extension],
    expected: exercise.expected,
  };
}

/** Returns the examples and the exercises in Java, each with the name of its recording. */
export const listJavaPrograms = (): { name: string; text: string }[] => [
  ...EXAMPLES.map(({ id }) => ({ name: id, text: findExample(`${id}.java`)!.text })),
  ...EXERCISE_TITLES.map((_, at) => ({
    name: `exercise-${at + 1}`,
    text: findExercise(`${at + 1}.java`)!.text,
  })),
];

/** Returns the text that a link names. It throws a `UserError` if there is none. */
export function findOriginal({
  example,
  exercise,
  program,
}: Pick<Route<'lab'>, 'example' | 'exercise' | 'program'>): Draft & { title: string } {
  if (!example && !exercise) return { ...unpackDraft(program!), title: 'From a link' };
  const found = example ? findExample(example) : findExercise(exercise!);
  if (found) return found;
  throw new UserError(
    `There is no ${example ? 'example' : 'exercise'} ${quote(example ?? exercise!)}.`,
  );
}
