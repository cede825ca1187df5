import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

/**
 * A file that one of a program's output streams goes to. Unlike a pipe, a file tells the recorder
 * inside the program how much has been printed.
 */
export class OutputFile {
  readonly descriptor: number;
  /** The number of bytes that have been read. */
  position = 0;

  constructor(path: string) {
    this.descriptor = openSync(path, 'a+');
  }

  get size(): number {
    return fstatSync(this.descriptor).size;
  }

  /** Returns what has been added since the last call, up to `room` bytes. */
  read(room: number): Buffer {
    const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(room, this.size - this.position)));
    const length = bytes.length && readSync(this.descriptor, bytes, 0, bytes.length, this.position);
    this.position += length;
    return bytes.subarray(0, length);
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
