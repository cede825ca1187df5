import { integerKey, optional, tokenKey, type LinkKeys } from '../../shell/routing/link-keys.ts';

/** A lesson is not a view. It plays above any view, so these keys hold in all of them. */
export interface LessonKeys {
  /** The lesson stop, from 1. It is undefined until the lesson has begun. */
  stop: number | undefined;
  /** The name of a built-in lesson, or a packed lesson. */
  lesson: string | undefined;
}

export const lessonKeys: LinkKeys<LessonKeys> = { stop: optional(integerKey(1)), lesson: tokenKey };
