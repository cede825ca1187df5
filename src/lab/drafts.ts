import * as v from 'valibot';
import { pack, unpack } from '../io/packed.ts';
import { keep, recall, type Store } from '../io/store.ts';
import { Refusal } from '../puzzle/refusal.ts';
import { KINDS, type Kind } from './languages.ts';
import { checkProgramBytes, MAX_PROGRAM_BYTES } from './limits.ts';

// Both formats are in docs/formats.md.

const VERSION = 1;
/** A browser keeps about five million characters for a whole site. */
const LONGEST_KEPT = 1_000_000;

export interface Draft {
  text: string;
  /** Undefined for whatever the text looks like. */
  kind?: Kind;
}

const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(VERSION),
    text: v.string(),
    kind: v.optional(v.picklist(Object.keys(KINDS) as Kind[])),
  }),
  v.transform(({ text, kind }): Draft => ({ text, kind })),
);

const write = ({ text, kind }: Draft) => JSON.stringify({ version: VERSION, kind, text });

function read(json: string): Draft | undefined {
  const { success, output } = v.safeParse(Stored, json);
  return success ? output : undefined;
}

/** The user's own text has a draft, and so has each exercise and each linked program. */
const storageKey = (slot: string) => `queenscope.lab.${slot}`;

export const loadDraft = (store: Store, slot: string): Draft | undefined =>
  read(recall(store, storageKey(slot)));

/** Says whether it will be there after a reload. */
export const saveDraft = (store: Store, slot: string, draft: Draft): boolean =>
  draft.text.length <= LONGEST_KEPT && keep(store, storageKey(slot), write(draft));

/** As the value of a link's `program`. */
export const packDraft = (draft: Draft): string => pack(write(draft));

export function unpackDraft(packed: string): Draft {
  const draft = read(unpack(packed, 4 * MAX_PROGRAM_BYTES) ?? '');
  if (!draft)
    throw new Refusal('The program in this link is damaged. The link may have been cut short.');
  checkProgramBytes(new Blob([draft.text]).size);
  return draft;
}
