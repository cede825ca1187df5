import * as v from 'valibot';
import { hashOf } from '../../core/text/hash.ts';
import { load } from './store.ts';
import { answerKey, nameKey } from './homework-keys.ts';
import { draftKey, SLOTS } from './draft-history.ts';
import { keysOf, type SavedWork } from './saved-work.svelte.ts';

const versionOne = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(v.string(), v.parseJson(), v.object({ version: v.literal(1), ...entries }));

const LabDraft = versionOne({ text: v.string(), kind: v.optional(v.string()) });
const LessonDraft = versionOne({ markdown: v.string() });
const HomeworkWork = versionOne({
  name: v.string(),
  answers: v.array(v.tuple([v.string(), v.looseObject({ program: v.optional(v.string()) })])),
});

/** The entries that take the place of one old key. */
function entriesFor(work: SavedWork, key: string, text: string): [string, unknown][] | undefined {
  const [, area, name, rest] = /^queenscope\.(\w+)\.((?:exercise\.|link\.)?([^]*))/.exec(key) ?? [];
  // The id follows from the text, so two tabs that migrate at once write the same entries.
  const inSlot = (slot: string) => draftKey(slot, hashOf(key + text));
  if (area === 'lab') {
    const { success, output } = v.safeParse(LabDraft, text);
    let slot = SLOTS.own;
    if (name.startsWith('exercise.')) slot = SLOTS.exercise(rest);
    if (name.startsWith('link.')) slot = SLOTS.copyOf(rest);
    return success ? [[inSlot(slot), { text: output.text, kind: output.kind }]] : undefined;
  }
  if (area === 'lesson' && name !== 'opened') {
    const { success, output } = v.safeParse(LessonDraft, text);
    return success ? [[inSlot(SLOTS.lesson), { text: output.markdown }]] : undefined;
  }
  const { success, output } = v.safeParse(HomeworkWork, text);
  if (area !== 'homework' || !success) return undefined;
  if (output.name) work.setForTab(nameKey(name), output.name);
  return output.answers.map(([student, answer]) =>
    answer.program === undefined
      ? [answerKey(name, student), { answer }]
      : [inSlot(SLOTS.homework(name, student)), { text: answer.program }],
  );
}

/** Moves version 1 of Lab drafts, lesson drafts and homework into the store. */
export function migrate(work: SavedWork): void {
  for (const key of ['lab', 'lesson', 'homework'].flatMap((area) =>
    keysOf(work.local, `queenscope.${area}.`),
  )) {
    const entries = entriesFor(work, key, load(work.local, key));
    if (!entries) continue;
    // Their time is unknown. They come before all new work, and a replaced draft before the current one.
    const savedAt = /\.(replaced|opened)$/.test(key) ? 0 : 1;
    for (const [newKey, value] of entries)
      if (!work.has(newKey)) work.set(newKey, value, { savedAt });
    if (entries.every(([newKey]) => work.isStored(newKey))) work.local().removeItem(key);
  }
}
