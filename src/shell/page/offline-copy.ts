import { UserError } from '../../core/user-error.ts';

/** The offline copy is the whole app in one HTML file, which the build mode `single` makes. */
export const OFFLINE_FILE = 'queenscope.html';
export const IS_OFFLINE_COPY = import.meta.env.MODE === 'single';
/** The value of the link key `lesson` that means the lesson inside the offline copy. */
export const OFFLINE_COPY_LESSON = 'included';

const META_NAME = 'queenscope-lesson';

/** A file cannot fetch itself, so the offline copy keeps its page as it was before the app ran. */
const originalHtml = IS_OFFLINE_COPY && `<!doctype html>\n${document.documentElement.outerHTML}`;

/** Returns the lesson inside this offline copy, packed as in a link. */
export const readIncludedLesson = (): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name=${META_NAME}]`)?.content;

async function fetchCopy(): Promise<string> {
  const response = await fetch(OFFLINE_FILE).catch(() => undefined);
  if (response?.ok) return response.text();
  throw new UserError(`The file ${OFFLINE_FILE} could not be loaded from beside this page.`);
}

/** Returns the HTML of the offline copy, with this packed lesson in place of any that it had. */
export async function createOfflineCopy(packed: string): Promise<string> {
  const page = originalHtml || (await fetchCopy());
  return page.replace(
    /(<meta charset[^>]*>)(<meta name="[\w-]+-lesson"[^>]*>)?/,
    `$1<meta name="${META_NAME}" content="${packed}">`,
  );
}
