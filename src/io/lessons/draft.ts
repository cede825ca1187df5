import * as v from 'valibot';
import { keep, recall, type Store } from '../store.ts';

const VERSION = 1;

/** The teacher's own lesson, the draft that it took the place of, and the last lesson that was too long for a link. */
type Slot = 'draft' | 'replaced' | 'opened';

const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), markdown: v.string() }),
);

export function loadLesson(store: Store, slot: Slot): string | undefined {
  const { success, output } = v.safeParse(Stored, recall(store, `queenscope.lesson.${slot}`));
  return success ? output.markdown : undefined;
}

/** Says whether it will be there after a reload. */
export const saveLesson = (store: Store, slot: Slot, markdown: string): boolean =>
  keep(store, `queenscope.lesson.${slot}`, JSON.stringify({ version: VERSION, markdown }));
