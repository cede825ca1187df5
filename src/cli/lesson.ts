import { checkLessonFileBytes } from '../io/lessons/lesson.ts';
import { fitsLink, packLesson, playable } from '../io/lessons/packing.ts';
import { faultsIn } from '../io/lessons/stop.ts';
import { LONGEST_QR_LINK } from '../io/links/link.ts';
import { textOf } from '../io/text-of.ts';
import { quote, Refusal } from '../puzzle/refusal.ts';
import { write } from './output.ts';
import { readBytes } from './read-bytes.ts';

export async function lesson(file: string, { url }: { url: string }): Promise<void> {
  if (!URL.canParse(url))
    throw new Refusal(
      `--url must be a whole address, such as https://example.org/queenscope/, not ${quote(url)}.`,
    );
  const markdown = textOf(await readBytes(file, 'the lesson', checkLessonFileBytes));
  const { stops } = playable(markdown);
  const packed = packLesson(markdown);
  if (!fitsLink(packed))
    throw new Refusal(
      'This lesson is too long for a link. Split it, or pass on its file, which the page opens.',
    );
  const link = `${url.split('#')[0]}#lesson=${packed}`;
  const notes = [
    ...faultsIn(stops),
    link.length > LONGEST_QR_LINK && 'This link is too long for a QR code.',
  ];
  for (const note of notes) if (note) process.stderr.write(`${note.replace(/\p{Cc}/gu, ' ')}\n`);
  await write(`${link}\n`);
}
