// Says what each kind of item in a course is called, and which link opens it.
import { plural } from '../../core/text/format.ts';
import { resultOrError, UserError } from '../../core/user-error.ts';
import { chooseExtension } from '../../shell/lab-language.ts';
import { readLink } from '../../shell/routing/read-link.ts';
import { linkTo, type Link } from '../../shell/routing/route.ts';
import { unpackDraft } from '../grading/submissions/drafts.ts';
import { readAssignment, type Assignment } from '../homework/assignment.ts';
import { problemOf } from '../../problems/index.ts';
import { findOriginal } from '../lab/catalogue.ts';
import { BUILT_IN_LESSONS } from '../lessons/built-in/index.ts';
import { readPlayableLesson, unpackLesson } from '../lessons/packing.ts';
import type { Course, Item } from './course.ts';

export interface ItemText {
  title: string;
  summary: string;
}

export const KIND_NAMES: Record<Item['kind'], string> = {
  lesson: 'Lesson',
  homework: 'Homework',
  example: 'Lab',
  exercise: 'Lab',
  program: 'Lab',
};

function describe({ kind, value }: Item): ItemText {
  if (kind === 'lesson') {
    if (BUILT_IN_LESSONS.has(value)) return BUILT_IN_LESSONS.get(value)!;
    const { title, stops } = readPlayableLesson(unpackLesson(value));
    return { title: title || 'A lesson', summary: `${plural(stops.length, 'stop')}.` };
  }
  if (kind === 'homework') {
    const { number, questions } = readAssignment(value);
    return {
      title: `Homework ${number}`,
      summary: `${plural(questions.length, 'question')}: ${[...new Set(questions.map((question) => problemOf(question).name))].join(', ')}.`,
    };
  }
  if (kind === 'program') {
    const { text, expected } = unpackDraft(value);
    const [firstLine = ''] = text.trim().split('\n');
    const [, comment] = /^(?:#|\/\/) +(.+)/.exec(firstLine) ?? [];
    return {
      title: comment ?? 'A program',
      summary: expected
        ? 'Make it print the expected output.'
        : 'Run it, and step through its calls.',
    };
  }
  const { title } = findOriginal({
    example: undefined,
    exercise: undefined,
    program: undefined,
    [kind]: `${value}.js`,
  });
  return {
    title,
    summary:
      kind === 'example' ? 'Run it, and step through its calls.' : 'Find the bug, and fix it.',
  };
}

/** An item that cannot be read gets its error as its text, so that the rest of the course still opens. */
export function describeItem(item: Item): ItemText {
  const text = resultOrError(() => describe(item));
  return text instanceof UserError
    ? { title: 'This item cannot be opened', summary: text.message }
    : text;
}

/** Returns undefined unless the item is a homework that can be read. */
export function findAssignment({ kind, value }: Item): Assignment | undefined {
  const assignment = kind === 'homework' ? resultOrError(() => readAssignment(value)) : undefined;
  return assignment instanceof UserError ? undefined : assignment;
}

/** `packed` is the course itself, which the link carries for the way back. */
export function linkToItem(
  { kind, value }: Item,
  course: Course,
  packed: string | undefined,
): Link {
  const view = kind === 'lesson' ? 'explore' : kind === 'homework' ? 'homework' : 'lab';
  const ending =
    kind === 'example' || kind === 'exercise' ? `.${chooseExtension(course.code)}` : '';
  return linkTo({ view, course: packed, [kind]: value + ending }, course);
}

/** Reads the item in a link that a teacher has pasted. */
export function readItemLink(text: string): Item {
  const { link } = readLink(text.trim().replace(/^[^#]*/, ''));
  const { example, exercise, program } = link.view === 'lab' ? link : ({} as Partial<Link<'lab'>>);
  const withoutEnding = (id: string | undefined) => id?.replace(/\.\w+$/, '');
  const values = {
    lesson: link.lesson,
    program,
    example: withoutEnding(example),
    exercise: withoutEnding(exercise),
    homework: link.homework,
  };
  const [kind, value] = Object.entries(values).find(([, found]) => found) ?? [];
  if (!value)
    throw new UserError('That link has no lesson, homework or Lab program. Get one from Share.');
  const item = { kind: kind as Item['kind'], value };
  describe(item);
  return item;
}
