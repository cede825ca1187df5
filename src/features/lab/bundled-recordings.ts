// The page cannot run Java, so the Lab's own Java programs come with their recordings.
// `npm run recordings` makes them.
import { gunzipSync, strFromU8, strToU8 } from 'fflate';
import type { Recording } from '../grading/recording/format.ts';
import { readRunFile } from '../grading/recording/run-file.ts';
import { listJavaPrograms } from './catalogue.ts';

const FILES = import.meta.glob<string>('./programs/recordings/*.run.gz', {
  query: '?inline',
  import: 'default',
});

const NAMES = new Map(listJavaPrograms().map(({ name, text }) => [text, name]));

export const hasBundledRecording = (text: string): boolean => NAMES.has(text);

export async function loadBundledRecording(text: string): Promise<Recording> {
  const dataUrl = await FILES[`./programs/recordings/${NAMES.get(text)}.run.gz`]();
  const packed = strToU8(atob(dataUrl.split(',')[1]), true);
  return readRunFile(strFromU8(gunzipSync(packed)));
}
