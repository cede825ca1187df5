// The last lesson that was too long for a link is stored, so that a reload can go on playing it.
import * as v from 'valibot';
import { save, load, type Store } from '../../shell/storage/store.ts';

const VERSION = 1;
const KEY = 'queenscope.lesson.opened';

const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), markdown: v.string() }),
);

export function loadOpenedLesson(store: Store): string | undefined {
  const { success, output } = v.safeParse(Stored, load(store, KEY));
  return success ? output.markdown : undefined;
}

/** Says whether it will be there after a reload. */
export const saveOpenedLesson = (store: Store, markdown: string): boolean =>
  save(store, KEY, JSON.stringify({ version: VERSION, markdown }));
