// The last lesson that was too long for a link is stored, so that a reload can go on playing it.
import * as v from 'valibot';
import { createVersionedStore, type Store } from '../../shell/storage/store.ts';

const stored = createVersionedStore({
  key: 'queenscope.lesson.opened',
  version: 1,
  schema: v.object({ markdown: v.string() }),
});

export const loadOpenedLesson = (store: Store): string | undefined => stored.load(store)?.markdown;

/** Returns false if the lesson will not be there after a reload. */
export const saveOpenedLesson = (store: Store, markdown: string): boolean =>
  stored.save(store, { markdown });
