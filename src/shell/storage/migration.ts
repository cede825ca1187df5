import * as v from 'valibot';
import { hashText } from '../../core/text/hash.ts';
import { createVersionedSchema, load } from './store.ts';
import { answerKey, nameKey } from './homework-keys.ts';
import { draftKey, SLOTS } from './draft-history.ts';
import { listKeys, type SavedWork } from './saved-work.svelte.ts';

const OldLabDraft = createVersionedSchema(1, { text: v.string(), kind: v.optional(v.string()) });
const OldLessonDraft = createVersionedSchema(1, { markdown: v.string() });
const OldHomework = createVersionedSchema(1, {
  name: v.string(),
  answers: v.array(v.tuple([v.string(), v.looseObject({ program: v.optional(v.string()) })])),
});

/** Returns the new entries that replace one old key, or undefined if the key is not recognised. */
function convertEntry(work: SavedWork, key: string, text: string): [string, unknown][] | undefined {
  // In "queenscope.lab.exercise.1.py", the area is "lab", the name "exercise.1.py" and the id
  // "1.py".
  const [, area, name, id] = /^queenscope\.(\w+)\.((?:exercise\.|link\.)?([^]*))/.exec(key) ?? [];
  // The id is a hash of the text, so two tabs that migrate at once write the same entries.
  const createKey = (slot: string) => draftKey(slot, hashText(key + text));
  if (area === 'lab') {
    const { success, output } = v.safeParse(OldLabDraft, text);
    let slot = SLOTS.own;
    if (name.startsWith('exercise.')) slot = SLOTS.exercise(id);
    if (name.startsWith('link.')) slot = SLOTS.copyOf(id);
    return success ? [[createKey(slot), { text: output.text, kind: output.kind }]] : undefined;
  }
  if (area === 'lesson' && name !== 'opened') {
    const { success, output } = v.safeParse(OldLessonDraft, text);
    return success ? [[createKey(SLOTS.lesson), { text: output.markdown }]] : undefined;
  }
  const { success, output } = v.safeParse(OldHomework, text);
  if (area !== 'homework' || !success) return undefined;
  if (output.name) work.setForTab(nameKey(name), output.name);
  return output.answers.map(([student, answer]) =>
    answer.program === undefined
      ? [answerKey(name, student), { answer }]
      : [createKey(SLOTS.homework(name, student)), { text: answer.program }],
  );
}

/** Moves the drafts and homework that the first version of the app stored into `SavedWork`. */
export function migrate(work: SavedWork): void {
  for (const key of ['lab', 'lesson', 'homework'].flatMap((area) =>
    listKeys(work.local, `queenscope.${area}.`),
  )) {
    const entries = convertEntry(work, key, load(work.local, key));
    if (!entries) continue;
    // The old keys have no time. These values sort them before all new work, and a replaced draft
    // before the current one.
    const savedAt = /\.(replaced|opened)$/.test(key) ? 0 : 1;
    for (const [newKey, value] of entries)
      if (!work.has(newKey)) work.set(newKey, value, { savedAt });
    if (entries.every(([newKey]) => work.isStored(newKey))) work.local().removeItem(key);
  }
}
