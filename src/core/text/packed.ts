import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** A text, compressed and fit for a link. */
export const pack = (text: string): string => toBase64url(deflateSync(strToU8(text), { level: 9 }));

/** Undefined if it is damaged. `mostBytes` stops a small link from unpacking to any size. */
export function unpack(packed: string, mostBytes: number): string | undefined {
  try {
    return strFromU8(inflateSync(fromBase64url(packed), { out: new Uint8Array(mostBytes) }));
  } catch {
    return undefined;
  }
}
