import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** Compresses a text and encodes it for use in a URL. */
export const pack = (text: string): string => toBase64url(deflateSync(strToU8(text), { level: 9 }));

/** Reverses `pack`, or returns undefined for damaged input. `maxBytes` guards against a zip bomb. */
export function unpack(packed: string, maxBytes: number): string | undefined {
  try {
    return strFromU8(inflateSync(fromBase64url(packed), { out: new Uint8Array(maxBytes) }));
  } catch {
    return undefined;
  }
}
