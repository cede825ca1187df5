import { greatest, group } from 'd3-array';
import * as v from 'valibot';
import { hashText } from '../../core/text/hash.ts';
import type { Submission } from '../grading/submissions/files.ts';
import { resultOrError, UserError } from '../../core/user-error.ts';
import { readAssignment } from './assignment.ts';
import { ResultSchema, findResults, type Result } from './result.ts';
import { readName, studentKey } from './student.ts';

/** A result that can be marked, or the reason why a file has none. */
export const HandedInSchema = v.object({
  file: v.string(),
  result: v.optional(ResultSchema),
  error: v.optional(v.string()),
  /**
   * The hash of the file's text, if there is an error. It tells apart two texts with the same
   * error.
   */
  hash: v.optional(v.string()),
});

export type HandedIn = v.InferOutput<typeof HandedInSchema>;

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
  isCounted: boolean;
  /** A note for the teacher on how this result relates to the others, or ''. */
  remark: string;
}

/** Decides which results count. A result has no time in it, so each student's best one counts. */
export function findStandings(rows: readonly (HandedIn & { score?: number | null })[]): Standing[] {
  const results = rows.filter(({ result }) => result);
  const keys = new Map(results.map((row) => [row, resultKey(row.result!)]));
  const byStudent = group(results, ({ result }) => getStudentId(result!));
  const byHomework = group(results, ({ result }) => result!.homework);
  // A table is meant for one homework, which is taken to be the one with the most results.
  const mainHomework = greatest(byHomework, ([, all]) => all.length)?.[0];
  return rows.map((row) => {
    const { result } = row;
    if (!result) return { isCounted: false, remark: '' };
    const studentRows = byStudent.get(getStudentId(result))!;
    const isCounted =
      result.homework === mainHomework && row === greatest(studentRows, ({ score }) => score ?? -1);
    const duplicate = studentRows.find(
      (other) => other !== row && keys.get(other) === keys.get(row),
    );
    const distinctCount = new Set(studentRows.map((other) => keys.get(other))).size;
    const remarks = [
      result.homework !== mainHomework &&
        `It is for homework ${result.homework}, and most are for ${mainHomework}.`,
      distinctCount > 1 && `This name has ${distinctCount} different results.`,
      duplicate &&
        `It is identical to ${duplicate.file === row.file ? 'another result' : 'the result'} in ${duplicate.file}.`,
      !isCounted && 'This row does not count.',
      isCounted && studentRows.length > 1 && 'This row counts.',
    ];
    return { isCounted, remark: remarks.filter(Boolean).join(' ') };
  });
}
