import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { UserError } from '../user-error.ts';

/**
 * Decodes UTF-8, or the encoding that a byte order mark names. Invalid bytes are replaced and not
 * rejected, since a prompt in another encoding does no harm.
 */
export function decodeText(bytes: ArrayBuffer | Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) throw new UserError('This is not a text file.');
  return text;
}
