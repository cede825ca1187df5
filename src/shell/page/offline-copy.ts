import { UserError } from '../../core/user-error.ts';

export const OFFLINE_FILE = 'queenscope.html';
export const IS_OFFLINE_COPY = import.meta.env.MODE === 'single';
/** The value of a link's `lesson` for the one that is inside the offline copy. */
export const INCLUDED = 'included';

const NAME = 'queenscope-lesson';

/** A file cannot fetch itself, so the offline copy keeps its page as it was before the app ran. */
const pristine = IS_OFFLINE_COPY && `<!doctype html>\n${document.documentElement.outerHTML}`;

/** Packed, as for a link. */
export const includedLesson = (): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name=${NAME}]`)?.content;

async function fetchCopy(): Promise<string> {
  const response = await fetch(OFFLINE_FILE).catch(() => undefined);
  if (response?.ok) return response.text();
  throw new UserError(`The file ${OFFLINE_FILE} could not be loaded from beside this page.`);
}

/** The offline copy, with a packed lesson in place of any that it had. */
export async function offlineCopyWith(packed: string): Promise<string> {
  const page = pristine || (await fetchCopy());
  return page.replace(
    /(<meta charset[^>]*>)(<meta name="[\w-]+-lesson"[^>]*>)?/,
    `$1<meta name="${NAME}" content="${packed}">`,
  );
}
