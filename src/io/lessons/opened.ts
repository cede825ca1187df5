// The last lesson that was too long for a link is stored, so that a reload can go on playing it.
import * as v from 'valibot';
import { keep, recall, type Store } from '../store.ts';

const VERSION = 1;
const KEY = 'queenscope.lesson.opened';

const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), markdown: v.string() }),
);

export function loadOpenedLesson(store: Store): string | undefined {
  const { success, output } = v.safeParse(Stored, recall(store, KEY));
  return success ? output.markdown : undefined;
}

/** Says whether it will be there after a reload. */
export const saveOpenedLesson = (store: Store, markdown: string): boolean =>
  keep(store, KEY, JSON.stringify({ version: VERSION, markdown }));
