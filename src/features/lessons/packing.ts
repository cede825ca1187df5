import { UserError } from '../../core/user-error.ts';
import { MAX_LINK_LENGTH } from '../../shell/routing/read-link.ts';
import { pack, unpack } from '../../core/text/packed.ts';
import { MAX_LESSON_BYTES, readLesson, type Lesson } from './lesson.ts';

const VERSION_PREFIX = '1.';
/** This leaves room in the link for the keys of the current stop. */
const MAX_PACKED_LENGTH = MAX_LINK_LENGTH - 2500;

/** Compresses a lesson into a value for the link key `lesson`. */
export const packLesson = (markdown: string): string => VERSION_PREFIX + pack(markdown);

export const fitsLink = (packed: string): boolean => packed.length <= MAX_PACKED_LENGTH;

export function unpackLesson(packed: string): string {
  // One extra byte is unpacked, so that a lesson that is too long is rejected and not cut short.
  const markdown =
    packed.startsWith(VERSION_PREFIX) &&
    unpack(packed.slice(VERSION_PREFIX.length), MAX_LESSON_BYTES + 1);
  if (markdown) return markdown;
  throw new UserError('The lesson in this link cannot be read. The link may have been cut short.');
}

/** Throws a `UserError` if the lesson has no stop. */
export function readPlayableLesson(markdown: string): Lesson {
  const lesson = readLesson(markdown);
  if (lesson.stops.length) return lesson;
  throw new UserError(
    'This lesson has no stop. Each stop begins with a line such as “## The first dead end”.',
  );
}
