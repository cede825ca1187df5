import { createReadStream } from 'node:fs';
import { UserError } from '../core/user-error.ts';
import { describeFileError } from './file-errors.ts';

/**
 * Reads a whole file, or standard input for "-". `description` names the contents in an error, as
 * in "the board". `checkLength` gets the number of bytes read so far, and can throw to stop an
 * endless input.
 */
export async function readBytes(
  file: string,
  description: string,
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
    if (error instanceof UserError) throw error;
    const cause = describeFileError(error, 'there is no such file');
    throw new UserError(
      `Cannot read ${description} in ${file === '-' ? 'standard input' : file}: ${cause}.`,
    );
  }
}
