import { decodeText } from '../../../core/text/decode.ts';
import { UserError } from '../../../core/user-error.ts';
import { INCLUDED, includedLesson } from '../../../shell/page/offline-copy.ts';
import type { Session } from '../../../shell/session.svelte.ts';
import { checkLessonFileBytes } from '../lesson.ts';
import { beginLesson } from '../navigation.svelte.ts';
import { loadOpenedLesson, saveOpenedLesson } from '../opened.ts';
import { fitsLink, packLesson, playable, unpackLesson } from '../packing.ts';
import { SHIPPED } from '../shipped/index.ts';

/** The value of a link's `lesson` for one that is too long for a link, and is kept in the browser. */
const OPENED = 'opened';

const store = () => localStorage;

/** Whether a link with this `lesson` works for somebody else. */
export const travels = (value: string): boolean => value !== OPENED && value !== INCLUDED;

/** The Markdown that a link's `lesson` stands for. */
export function sourceOf(value: string): string {
  if (travels(value)) return SHIPPED.get(value)?.markdown() ?? unpackLesson(value);
  const included = value === INCLUDED && includedLesson();
  const markdown = included ? unpackLesson(included) : value === OPENED && loadOpenedLesson(store);
  if (markdown) return markdown;
  throw new UserError('This link does not carry its lesson. Ask for the lesson’s file.');
}

export function playMarkdown(session: Session, markdown: string): boolean {
  return session.attempt(() => {
    playable(markdown);
    const packed = packLesson(markdown);
    if (!fitsLink(packed) && !saveOpenedLesson(store, markdown))
      throw new UserError('This lesson is too long for a link, and the browser cannot store it.');
    beginLesson(session, fitsLink(packed) ? packed : OPENED);
  });
}

/** Gives the text of the file that was chosen, or shows why it cannot. */
export async function readChosen(
  session: Session,
  input: HTMLInputElement,
): Promise<string | undefined> {
  const [file] = input.files ?? [];
  // The same file may be opened again, once it has been mended.
  input.value = '';
  if (!file || !session.attempt(() => checkLessonFileBytes(file.size))) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  let text: string | undefined;
  session.attempt(() => (text = decodeText(bytes)));
  return text;
}
