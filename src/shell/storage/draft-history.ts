import * as v from 'valibot';
import { hashOf } from '../../core/text/hash.ts';
import { KINDS, type Kind } from '../../features/grading/languages.ts';
import { MAX_PROGRAM_BYTES } from '../../features/grading/limits.ts';
import type { Saved, SavedWork } from './saved-work.svelte.ts';

/** A browser keeps about five million characters for a whole site. */
const LONGEST_STORED = 1_000_000;

const DraftSchema = v.object({
  text: v.string(),
  kind: v.optional(v.picklist(Object.keys(KINDS) as Kind[])),
  /** The name of the file or exercise that the text came from. */
  title: v.optional(v.string()),
});

export type StoredDraft = v.InferOutput<typeof DraftSchema>;

/** A slot is a place where text is typed. Each has its own history. */
export const SLOTS = {
  own: 'lab',
  lesson: 'lesson',
  exercise: (id: string) => `exercise.${id}`,
  /** A linked program and a student's file are changed in the Lab, so the Lab lists their drafts. */
  copyOf: (original: string) => `lab.${hashOf(original)}`,
  homework: (id: string, student: string) => `homework.${id}.${student}`,
};

const prefixOf = (slot: string) => `draft.${encodeURIComponent(slot)}`;

export const draftKey = (slot: string, id: string): string => `${prefixOf(slot)}/${id}`;

/** True if one edit has taken away most of a text, as pasting over it does. */
function removesMost(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end > Math.max(1, before.length / 2);
}

/**
 * The drafts of one slot. A page changes only the drafts that it has made itself. An edit to any
 * other draft makes a new one, so neither another tab nor a button can destroy a text.
 */
export class DraftHistory {
  constructor(
    private readonly work: SavedWork,
    readonly slot: string,
  ) {}

  /** The newest draft. In the Lab's own slot each tab keeps to its own, so that two programs can be open. */
  get current(): StoredDraft | undefined {
    return this.shown?.value;
  }

  /** The other drafts that have a text, newest first. */
  get earlier(): Saved<StoredDraft>[] {
    const { current, slot } = this;
    return this.newestFirst(slot === SLOTS.own ? prefixOf(slot) : draftKey(slot, '')).filter(
      ({ value: { text } }) => text.trim() && text !== current?.text,
    );
  }

  /** False if the current draft will not be there after a reload. */
  get isStored(): boolean {
    return !this.shown || this.work.isStored(this.shown.key);
  }

  edit(draft: StoredDraft): void {
    const { shown, work } = this;
    if (shown && work.wasWrittenHere(shown.key) && !removesMost(shown.value.text, draft.text))
      this.save(shown.key, draft);
    else this.replace(draft);
  }

  /** Puts another text in the slot, and keeps the current one as an earlier draft. */
  replace(draft: StoredDraft): void {
    const { work, slot } = this;
    const needless = this.newestFirst(draftKey(slot, '')).filter(
      ({ key, value: { text } }) =>
        work.wasWrittenHere(key) && (!text.trim() || text === draft.text),
    );
    const { shown } = this;
    // The Lab runs no program of this length, so such a text was printed and not typed.
    if (
      shown &&
      slot !== SLOTS.lesson &&
      shown.value.text.length > MAX_PROGRAM_BYTES &&
      work.isStored(shown.key)
    )
      work.set(shown.key, shown.value, { isCopy: true, savedAt: shown.savedAt });
    const key = draftKey(slot, work.newId());
    this.save(key, draft);
    if (work.isStored(key)) for (const other of needless) work.delete(other.key);
  }

  delete(key: string): void {
    this.work.delete(key);
  }

  private get shown(): Saved<StoredDraft> | undefined {
    const { work, slot } = this;
    const own = slot === SLOTS.own && work.get(work.getForTab('draft'), DraftSchema);
    return own || this.newestFirst(draftKey(slot, ''))[0];
  }

  private newestFirst(prefix: string): Saved<StoredDraft>[] {
    return this.work.list(prefix, DraftSchema).sort((a, b) => b.savedAt - a.savedAt);
  }

  private save(key: string, draft: StoredDraft): void {
    const { work, slot } = this;
    work.set(key, draft, { isTooLarge: draft.text.length > LONGEST_STORED });
    if (slot === SLOTS.own) work.setForTab('draft', key);
  }
}
