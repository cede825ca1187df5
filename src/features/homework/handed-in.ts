import { greatest, group } from 'd3-array';
import * as v from 'valibot';
import { hashText } from '../../core/text/hash.ts';
import type { Submission } from '../grading/submissions/files.ts';
import { resultOrError, UserError } from '../../core/user-error.ts';
import { readAssignment } from './assignment.ts';
import { RESULT, findResults, type Result } from './result.ts';
import { readName, studentKey } from './student.ts';

/** A result that can be marked, or the reason why a file has none. */
export const HANDED_IN = v.object({
  file: v.string(),
  result: v.optional(RESULT),
  error: v.optional(v.string()),
  /**
   * The hash of a text that has an error. It tells the text apart from others with the same error.
   */
  hash: v.optional(v.string()),
});

export type HandedIn = v.InferOutput<typeof HANDED_IN>;

const NO_RESULT = new UserError(
  'There is no result in this text. A result contains “queenscope:”.',
);

function validateResult(file: string, found: Result | UserError): HandedIn {
  const result = resultOrError(() => {
    if (found instanceof UserError) throw found;
    readAssignment(found.homework);
    return { ...found, name: readName(found.name) };
  });
  return result instanceof UserError ? { file, error: result.message } : { file, result };
}

/**
 * Reads the results in the files. Every file gives at least one row, so that no student is lost.
 */
export async function readHandedIn(files: readonly Submission[]): Promise<HandedIn[]> {
  const all: HandedIn[] = [];
  for (const file of files) {
    const text = await file.text().catch((error: Error) => new UserError(error.message));
    const results = text instanceof UserError ? [text] : findResults(text);
    for (const result of results.length ? results : [NO_RESULT]) {
      const row = validateResult(file.name, result);
      all.push(row.result ? row : { ...row, hash: hashText(String(text)) });
    }
  }
  return all;
}

const getStudentId = ({ homework, name }: Result) => `${homework} ${studentKey(name)}`;

/** Identical results have the same key. */
export const resultKey = (result: Result): string =>
  JSON.stringify([getStudentId(result), result.answer]);

export interface Standing {
  /** True for the one result of each student that counts in the mean. */
  counts: boolean;
  /** A note for the teacher on how this result relates to the others, or ''. */
  remark: string;
}

/** Decides which results count. A result has no time in it, so each student's best one counts. */
export function findStandings(rows: readonly (HandedIn & { score?: number | null })[]): Standing[] {
  const results = rows.filter(({ result }) => result);
  const keys = new Map(results.map((row) => [row, resultKey(row.result!)]));
  const byStudent = group(results, ({ result }) => getStudentId(result!));
  const byHomework = group(results, ({ result }) => result!.homework);
  const usual = greatest(byHomework, ([, all]) => all.length)?.[0];
  return rows.map((row) => {
    const { result } = row;
    if (!result) return { counts: false, remark: '' };
    const own = byStudent.get(getStudentId(result))!;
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
