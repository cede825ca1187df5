import { UnsupportedError } from './unsupported.ts';

/** The part of Node's `Buffer` that carries UTF-8 text to and from a stream or a file. */
export class TextBuffer extends Uint8Array {
  override toString(encoding = 'utf8', start?: number, end?: number): string {
    if (!/^(utf-?8|ascii|latin1)$/i.test(encoding))
      throw new UnsupportedError(`the Lab has no encoding ${encoding}`);
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

export const toBuffer = (data: string | ArrayLike<number>): TextBuffer =>
  new TextBuffer(typeof data === 'string' ? new TextEncoder().encode(data) : data);

export const toText = (data: unknown): string =>
  data instanceof Uint8Array ? new TextDecoder().decode(data) : String(data);

export const bufferStatics = {
  from: toBuffer,
  alloc: (length: number) => new TextBuffer(length),
  concat: (parts: Uint8Array[]) => toBuffer(parts.flatMap((part) => [...part])),
  byteLength: (text: string) => toBuffer(text).length,
  isBuffer: (value: unknown) => value instanceof TextBuffer,
};
