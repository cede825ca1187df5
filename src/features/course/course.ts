// The format of a course is described in docs/links.md.
import * as v from 'valibot';
import { LANGUAGES } from '../../core/listings/listing.ts';
import { pack, unpack } from '../../core/text/packed.ts';
import { UserError } from '../../core/user-error.ts';
import { NotationSchema } from '../../shell/routing/notation-schema.ts';
import { MAX_LINK_LENGTH } from '../../shell/routing/read-link.ts';
import { linkTo, type Link } from '../../shell/routing/route.ts';

const VERSION = 1;
export const MAX_TITLE_LENGTH = 100;
const MAX_ITEMS = 60;
/** An item's link has the course and the item itself. This leaves room for the keys of a lesson's stop. */
const MAX_CARRIED_LENGTH = MAX_LINK_LENGTH - 2500;

const ItemSchema = v.object({
  /** Each kind is also the link key that opens the item. */
  kind: v.picklist(['lesson', 'homework', 'example', 'exercise', 'program']),
  /** The value of that key. An example or an exercise has no ending, since the course's language gives it. */
  value: v.pipe(v.string(), v.regex(/^[\w.-]+$/)),
});

export const CourseSchema = v.object({
  title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)),
  ...NotationSchema.entries,
  code: v.optional(v.picklist(LANGUAGES)),
  items: v.pipe(v.array(ItemSchema), v.maxLength(MAX_ITEMS)),
});

export type Item = v.InferOutput<typeof ItemSchema>;
export type Course = v.InferOutput<typeof CourseSchema>;

export const getTitle = ({ title }: Course): string => title.trim() || 'Backtracking';

/** Compresses a course into a value for the link key `course`. */
export const packCourse = (course: Course): string => `${VERSION}.${pack(JSON.stringify(course))}`;

export function unpackCourse(packed: string): Course {
  const [version, data = ''] = packed.split('.');
  if (Number(version) > VERSION)
    throw new UserError('This course was made with a later version of Queenscope.');
  const { success, output } = v.safeParse(
    v.pipe(v.string(), v.parseJson(), CourseSchema),
    unpack(data, 4 * MAX_LINK_LENGTH),
  );
  if (success && version === String(VERSION)) return output;
  throw new UserError('The course in this link cannot be read. The link may have been cut short.');
}

/** Throws a `UserError` if a link could not carry the course. */
export function checkCourseSize(course: Course): void {
  if (course.items.length > MAX_ITEMS)
    throw new UserError(`A course is limited to ${MAX_ITEMS} items.`);
  const longest = Math.max(0, ...course.items.map(({ value }) => value.length));
  if (packCourse(course).length + longest > MAX_CARRIED_LENGTH)
    throw new UserError(
      'That would make the course too long for a link. Hand out a long lesson or program by its own link.',
    );
}

/** Returns the link for the class. It has the style too, so that the other views follow it from the start. */
export const linkToCourse = (course: Course): Link =>
  linkTo({ view: 'course', course: packCourse(course) }, course);
