import * as v from 'valibot';
import { keep, recall, type Store } from '../io/store.ts';
import { ANSWER } from './result.ts';

const VERSION = 1;

const WORK = v.object({
  version: v.literal(VERSION),
  /** Of the student who is at work. Empty if there is none. */
  name: v.string(),
  /** Each with its student's key, since a class may share a computer. */
  answers: v.array(v.tuple([v.string(), ANSWER])),
});

/** What has been done on one homework in this browser. */
export type Work = v.InferOutput<typeof WORK>;

const storageKey = (id: string) => `queenscope.homework.${id}`;

export function loadWork(store: Store, id: string): Work {
  const stored = v.pipe(v.string(), v.parseJson(), WORK);
  const { success, output } = v.safeParse(stored, recall(store, storageKey(id)));
  return success ? output : { version: VERSION, name: '', answers: [] };
}

/** Says whether it will be there after a reload. */
export const saveWork = (store: Store, id: string, work: Work): boolean =>
  keep(store, storageKey(id), JSON.stringify(work));
