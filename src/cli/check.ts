import { checkOutput, createExpectedOutput } from '../features/grading/check-output.ts';
import { checkFileCount, checkOutputBytes } from '../features/grading/limits.ts';
import {
  describeCounts,
  hasCounts,
  createErrorMarks,
  type Expected,
  type FileMarks,
  type Marks,
} from '../features/grading/marks.ts';
import { formatSafeCsv } from '../core/text/csv.ts';
import { decodeText } from '../core/text/decode.ts';
import { UserError } from '../core/user-error.ts';
import { write } from './output.ts';
import { readBytes } from './read-bytes.ts';

interface CheckFlags {
  size?: number;
  first?: boolean;
  /** The path of a file with the expected output. */
  expected?: string;
  anyOrder?: boolean;
  json?: boolean;
  csv?: boolean;
}

async function markFile(file: string, expected: Expected): Promise<Marks> {
  try {
    return checkOutput(
      decodeText(await readBytes(file, 'the output', checkOutputBytes)),
      expected,
      file,
    );
  } catch (error) {
    return createErrorMarks(error, expected.size);
  }
}

/**
 * Formats one line of the report. Control characters are replaced, so that a file's name cannot
 * move the cursor or fake another line.
 */
function formatRow(row: FileMarks): string {
  const counts = hasCounts(row) ? `${row.n ? `, n = ${row.n}` : ''}, ${describeCounts(row)}` : '';
  const line = `${row.file}: ${row.verdict}${counts}. ${row.message}`;
  return `${line.replace(/\p{Cc}/gu, ' ')}\n`;
}

/**
 * Runs `queenscope check`, which grades programs' outputs. It exits with 0 only if all are right.
 */
export async function check(
  files: string[],
  { size, first, expected, anyOrder = false, json, csv }: CheckFlags,
): Promise<void> {
  checkFileCount(files.length);
  if ([...files, expected].filter((file) => file === '-').length > 1)
    throw new UserError('Standard input can be read only once.');
  if (anyOrder && expected === undefined) throw new UserError('--any-order needs --expected.');
  const output =
    expected === undefined
      ? undefined
      : createExpectedOutput(
          decodeText(await readBytes(expected, 'the expected output', checkOutputBytes)),
          anyOrder,
        );
  const rows: FileMarks[] = [];
  // The exit code starts as a failure, because the process ends early if the reader of a pipe
  // closes it.
  process.exitCode = 1;
  for (const file of files) {
    rows.push({ file, ...(await markFile(file, { size, goal: first ? 'first' : 'all', output })) });
    if (!json && !csv) await write(formatRow(rows.at(-1)!));
  }
  process.exitCode = rows.every(({ verdict }) => verdict === 'right') ? 0 : 1;
  if (json) await write(`${JSON.stringify(rows, null, 2)}\n`);
  if (csv) await write(formatSafeCsv(rows));
}
