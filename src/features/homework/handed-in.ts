import { greatest, group } from 'd3-array';
import * as v from 'valibot';
import { hashOf } from '../../core/text/hash.ts';
import type { Submission } from '../grading/files.ts';
import { resultOrError, UserError } from '../../core/user-error.ts';
import { readAssignment } from './assignment.ts';
import { RESULT, resultsIn, type Result } from './result.ts';
import { readName, studentKey } from './student.ts';

/** A result that can be marked, or why a file has none. */
export const HANDED_IN = v.object({
  file: v.string(),
  result: v.optional(RESULT),
  error: v.optional(v.string()),
  /** The hash of a text that has an error, which tells it from others with the same error. */
  hash: v.optional(v.string()),
});

export type HandedIn = v.InferOutput<typeof HANDED_IN>;

const NO_RESULT = new UserError(
  'There is no result in this text. A result contains “queenscope:”.',
);

function checked(file: string, found: Result | UserError): HandedIn {
  const result = resultOrError(() => {
    if (found instanceof UserError) throw found;
    readAssignment(found.homework);
    return { ...found, name: readName(found.name) };
  });
  return result instanceof UserError ? { file, error: result.message } : { file, result };
}

/** Every file gives at least one row, so that no student vanishes. */
export async function handedIn(files: readonly Submission[]): Promise<HandedIn[]> {
  const all: HandedIn[] = [];
  for (const file of files) {
    const text = await file.text().catch((error: Error) => new UserError(error.message));
    const results = text instanceof UserError ? [text] : resultsIn(text);
    for (const result of results.length ? results : [NO_RESULT]) {
      const row = checked(file.name, result);
      all.push(row.result ? row : { ...row, hash: hashOf(String(text)) });
    }
  }
  return all;
}

const studentOf = ({ homework, name }: Result) => `${homework} ${studentKey(name)}`;

/** Identical results have the same key. */
export const resultKey = (result: Result): string =>
  JSON.stringify([studentOf(result), result.answer]);

export interface Standing {
  /** True for the one result of each student that counts in the mean. */
  counts: boolean;
  /** What a teacher should know of the result beside the others. Empty if there is nothing. */
  remark: string;
}

/** A result has no time in it, so of a student's results the best one counts. */
export function standingsOf(rows: readonly (HandedIn & { score?: number | null })[]): Standing[] {
  const results = rows.filter(({ result }) => result);
  const keys = new Map(results.map((row) => [row, resultKey(row.result!)]));
  const byStudent = group(results, ({ result }) => studentOf(result!));
  const byHomework = group(results, ({ result }) => result!.homework);
  const usual = greatest(byHomework, ([, all]) => all.length)?.[0];
  return rows.map((row) => {
    const { result } = row;
    if (!result) return { counts: false, remark: '' };
    const own = byStudent.get(studentOf(result))!;
    const counts = result.homework === usual && row === greatest(own, ({ score }) => score ?? -1);
    const twin = own.find((other) => other !== row && keys.get(other) === keys.get(row));
    const different = new Set(own.map((other) => keys.get(other))).size;
    const remarks = [
      result.homework !== usual &&
        `It is for homework ${result.homework}, and most are for ${usual}.`,
      different > 1 && `This name has ${different} different results.`,
      twin &&
        `It is identical to ${twin.file === row.file ? 'another result' : 'the result'} in ${twin.file}.`,
      (own.length > 1 || !counts) && (counts ? 'This row counts.' : 'This row does not count.'),
    ];
    return { counts, remark: remarks.filter(Boolean).join(' ') };
  });
}
