import { decodeText } from '../core/text/decode.ts';
import { quote, UserError } from '../core/user-error.ts';
import { checkLessonFileBytes } from '../features/lessons/lesson.ts';
import { fitsLink, packLesson, readPlayableLesson } from '../features/lessons/packing.ts';
import { listStopErrors } from '../features/lessons/stop.ts';
import { MAX_QR_LINK_LENGTH } from '../shell/routing/write-link.ts';
import { write } from './output.ts';
import { readBytes } from './read-bytes.ts';

/** Runs `queenscope lesson`, which prints a link that contains the whole lesson. */
export async function lesson(file: string, { url }: { url: string }): Promise<void> {
  if (!URL.canParse(url))
    throw new UserError(
      `--url must be a whole address, such as https://example.org/queenscope/, not ${quote(url)}.`,
    );
  const markdown = decodeText(await readBytes(file, 'the lesson', checkLessonFileBytes));
  const { stops } = readPlayableLesson(markdown);
  const packed = packLesson(markdown);
  if (!fitsLink(packed))
    throw new UserError(
      'This lesson is too long for a link. Split it, or pass on its file, which the page opens.',
    );
  const link = `${url.split('#')[0]}#lesson=${packed}`;
  const notes = [
    ...listStopErrors(stops),
    link.length > MAX_QR_LINK_LENGTH && 'This link is too long for a QR code.',
  ];
  // A note may quote the lesson, so control characters are replaced to protect the terminal.
  for (const note of notes) if (note) process.stderr.write(`${note.replace(/\p{Cc}/gu, ' ')}\n`);
  await write(`${link}\n`);
}
