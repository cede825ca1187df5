import { UserError } from '../../core/user-error.ts';
import { tokensOf, type Token } from './markdown.ts';
import { momentLinkIn } from './stop.ts';

// A lesson's source is in docs/formats.md.

export const MAX_LESSON_BYTES = 64 * 2 ** 10;

/** All of it is Markdown as the author wrote it, so that reading and writing lose nothing. */
export interface Stop {
  title: string;
  /** The link to its moment, if that is a paragraph of its own. Otherwise it is in the caption. */
  moment: string;
  caption: string;
}

export interface Lesson {
  title: string;
  /** What stands before the first stop. */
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
const rawOf = (tokens: Token[]) =>
  tokens
    .map(({ raw }) => raw)
    .join('')
    .replace(/^\n+/, '')
    .trimEnd();

function stopOf(title: string, body: string): Stop {
  const link = momentLinkIn(body)?.raw;
  const tokens = tokensOf(body);
  // It may also be the first line of a paragraph, if that begins the stop.
  const at = tokens.findIndex(
    ({ type, raw }, index) =>
      type === 'paragraph' && (index ? raw : raw.split('\n')[0]).trim() === link,
  );
  if (at < 0) return { title, moment: '', caption: body };
  const after = tokens
    .slice(at)
    .map(({ raw }) => raw)
    .join('')
    .trimStart()
    .slice(link!.length);
  const parts = [rawOf(tokens.slice(0, at)), after.replace(/^[ \t]*\n+/, '')];
  return { title, moment: link!, caption: parts.filter(Boolean).join('\n\n') };
}

export function readLesson(markdown: string): Lesson {
  checkLessonBytes(new Blob([markdown]).size);
  const tokens = tokensOf(markdown);
  const starts = tokens.flatMap((token, at) => (isHeading(token, 2) ? at : []));
  const front = tokens.slice(0, starts[0]);
  const title = front.find((token) => isHeading(token, 1));
  const nameOf = (heading: Token | undefined) => (heading?.type === 'heading' ? heading.text : '');
  return {
    title: nameOf(title),
    opening: rawOf(front.filter((token) => token !== title)),
    stops: starts.map((start, at) =>
      stopOf(nameOf(tokens[start]), rawOf(tokens.slice(start + 1, starts[at + 1]))),
    ),
  };
}

/** Text that was typed in the page must not begin a stop, or swallow the next one in a block of code. */
function contained(text: string): string {
  const tokens = tokensOf(text);
  const escaped = tokens
    .map((token) => (isHeading(token, 2) ? `\\${token.raw.trimStart()}` : token.raw))
    .join('');
  // What an escape turns into words may free the line after it to be a heading.
  if (tokens.some((token) => isHeading(token, 2))) return contained(escaped);
  const isOpen = !isHeading(tokensOf(`${escaped}\n\n## next`).at(-1)!, 2);
  return isOpen ? `${escaped}\n${/^\s*(`+|~+)/.exec(tokens.at(-1)!.raw)![1]}` : escaped;
}

/** Markdown would drop a "#" that ends a heading. */
const heading = (marks: string, title: string) =>
  `${marks} ${title.replace(/(^| )(#+ *)$/, '$1\\$2')}`;

export function writeLesson({ title, opening, stops }: Lesson): string {
  const parts = stops.flatMap((stop) => [
    heading('##', stop.title),
    stop.moment,
    contained(stop.caption),
  ]);
  return `${[heading('#', title), contained(opening), ...parts].filter(Boolean).join('\n\n')}\n`;
}
