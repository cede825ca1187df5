import { UserError } from '../../core/user-error.ts';
import { MAX_LINK_LENGTH } from '../../shell/routing/read-link.ts';
import { pack, unpack } from '../../core/text/packed.ts';
import { MAX_LESSON_BYTES, readLesson, type Lesson } from './lesson.ts';

const VERSION = '1.';
/** Leaves room in the address for the moment that the lesson is at. */
const LONGEST_PACKED = MAX_LINK_LENGTH - 2500;

/** As the value of a link's `lesson`. */
export const packLesson = (markdown: string): string => VERSION + pack(markdown);

export const fitsLink = (packed: string): boolean => packed.length <= LONGEST_PACKED;

export function unpackLesson(packed: string): string {
  const markdown =
    packed.startsWith(VERSION) && unpack(packed.slice(VERSION.length), MAX_LESSON_BYTES + 1);
  if (markdown) return markdown;
  throw new UserError('The lesson in this link cannot be read. The link may have been cut short.');
}

/** A lesson that has something to show. */
export function playable(markdown: string): Lesson {
  const lesson = readLesson(markdown);
  if (lesson.stops.length) return lesson;
  throw new UserError(
    'This lesson has no stop. Each stop begins with a line such as “## The first dead end”.',
  );
}
