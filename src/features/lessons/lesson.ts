import { UserError } from '../../core/user-error.ts';
import { lexMarkdown, type Token } from './markdown.ts';
import { findAppLink } from './stop.ts';

// The Markdown format of a lesson is described in docs/formats.md.

export const MAX_LESSON_BYTES = 64 * 2 ** 10;

/**
 * A stop is one slide of a lesson. Its fields hold the author's Markdown unchanged, so that parsing
 * and writing lose nothing.
 */
export interface Stop {
  title: string;
  /**
   * The link to what the stop shows, if it is a paragraph of its own. Otherwise it is in the
   * caption.
   */
  linkMarkdown: string;
  caption: string;
}

export interface Lesson {
  title: string;
  /** The text before the first stop. */
  opening: string;
  stops: Stop[];
}

function checkLessonBytes(bytes: number): void {
  if (bytes > MAX_LESSON_BYTES)
    throw new UserError(
      `A lesson is limited to ${MAX_LESSON_BYTES / 2 ** 10} KiB, and this is longer.`,
    );
}

/** In UTF-16, a file takes twice the bytes of its lesson. */
export const checkLessonFileBytes = (bytes: number): void => checkLessonBytes(bytes / 2);

const isHeading = (token: Token, depth: number) =>
  token.type === 'heading' && token.depth === depth;
const joinRaw = (tokens: Token[]) =>
  tokens
    .map(({ raw }) => raw)
    .join('')
    .replace(/^\n+/, '')
    .trimEnd();

function parseStop(title: string, body: string): Stop {
  const link = findAppLink(body)?.raw;
  const tokens = lexMarkdown(body);
  // The link may also be the first line of the stop's first paragraph.
  const at = tokens.findIndex(
    ({ type, raw }, index) =>
      type === 'paragraph' && (index ? raw : raw.split('\n')[0]).trim() === link,
  );
  if (at < 0) return { title, linkMarkdown: '', caption: body };
  const after = tokens
    .slice(at)
    .map(({ raw }) => raw)
    .join('')
    .trimStart()
    .slice(link!.length);
  const parts = [joinRaw(tokens.slice(0, at)), after.replace(/^[ \t]*\n+/, '')];
  return { title, linkMarkdown: link!, caption: parts.filter(Boolean).join('\n\n') };
}

export function readLesson(markdown: string): Lesson {
  checkLessonBytes(new Blob([markdown]).size);
  const tokens = lexMarkdown(markdown);
  const starts = tokens.flatMap((token, at) => (isHeading(token, 2) ? at : []));
  const front = tokens.slice(0, starts[0]);
  const title = front.find((token) => isHeading(token, 1));
  const headingText = (heading: Token | undefined) =>
    heading?.type === 'heading' ? heading.text : '';
  return {
    title: headingText(title),
    opening: joinRaw(front.filter((token) => token !== title)),
    stops: starts.map((start, at) =>
      parseStop(headingText(tokens[start]), joinRaw(tokens.slice(start + 1, starts[at + 1]))),
    ),
  };
}

/**
 * Escapes typed text, so that a heading in it cannot begin a stop and an unclosed code block cannot
 * swallow the next one.
 */
function escapeBody(text: string): string {
  const tokens = lexMarkdown(text);
  const escaped = tokens
    .map((token) => (isHeading(token, 2) ? `\\${token.raw.trimStart()}` : token.raw))
    .join('');
  // Escaping one heading can turn the next line into a heading, so this repeats until none is left.
  if (tokens.some((token) => isHeading(token, 2))) return escapeBody(escaped);
  const isOpen = !isHeading(lexMarkdown(`${escaped}\n\n## next`).at(-1)!, 2);
  return isOpen ? `${escaped}\n${/^\s*(`+|~+)/.exec(tokens.at(-1)!.raw)![1]}` : escaped;
}

/** Markdown would drop a "#" that ends a heading. */
const heading = (hashes: string, title: string) =>
  `${hashes} ${title.replace(/(^| )(#+ *)$/, '$1\\$2')}`;

export function writeLesson({ title, opening, stops }: Lesson): string {
  const parts = stops.flatMap((stop) => [
    heading('##', stop.title),
    stop.linkMarkdown,
    escapeBody(stop.caption),
  ]);
  return `${[heading('#', title), escapeBody(opening), ...parts].filter(Boolean).join('\n\n')}\n`;
}
