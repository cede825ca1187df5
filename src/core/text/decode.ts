import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { UserError } from '../user-error.ts';

/** UTF-8, or the encoding that a byte order mark names. A prompt in another encoding does no harm. */
export function decodeText(bytes: ArrayBuffer | Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) throw new UserError('This is not a text file.');
  return text;
}
