import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { Refusal } from '../puzzle/refusal.ts';

/** UTF-8, or the encoding that a byte order mark names. A prompt in another encoding does no harm. */
export function textOf(bytes: ArrayBuffer | Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) throw new Refusal('This is not a text file.');
  return text;
}
