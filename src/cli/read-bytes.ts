import { createReadStream } from 'node:fs';
import { Refusal } from '../puzzle/refusal.ts';
import { causeOfFileFault } from './file-faults.ts';

/** The file "-" is standard input. `checkLength` can end the reading of one that has no end. */
export async function readBytes(
  file: string,
  what: string,
  checkLength: (bytes: number) => void,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      checkLength((bytes += chunk.length));
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = causeOfFileFault(error, 'there is no such file');
    throw new Refusal(
      `Cannot read ${what} in ${file === '-' ? 'standard input' : file}: ${cause}.`,
    );
  }
}
