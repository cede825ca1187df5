import { group, rollups, sort } from 'd3-array';
import * as v from 'valibot';
import { hashText } from '../../core/text/hash.ts';
import type { Submission } from '../grading/submissions/files.ts';
import { resultOrError, UserError } from '../../core/user-error.ts';
import { pickCounted } from '../grading/roster/match.ts';
import { nameAssignment, readAssignment } from './assignment.ts';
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
  /** True if the error is about a result, and not about a file that has none. */
  isDamaged: v.optional(v.boolean()),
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
      all.push(
        row.result
          ? row
          : {
              ...row,
              hash: hashText(String(text)),
              isDamaged: result !== text && result !== NO_RESULT,
            },
      );
    }
  }
  return all;
}

/** Results with the same answers have the same key, whatever their time. */
export const resultKey = ({ homework, name, answers }: Result): string =>
  JSON.stringify([homework, studentKey(name), answers]);

export const getTime = ({ time }: Result): number | undefined =>
  time ? Date.parse(time) || undefined : undefined;

/** Lists the ids of the homework that the results are for. The one with the most results is first, and on a tie the longer one. */
export function listHomework(rows: readonly HandedIn[]): [id: string, resultCount: number][] {
  const ids = rows.flatMap(({ result }) => result?.homework ?? []);
  return sort(
    rollups(
      ids,
      ({ length }) => length,
      (id) => id,
    ),
    ([, count]) => -count,
    ([id]) => -id.length,
  );
}

/** Until the teacher chooses, only the homework with the most results counts. */
export const listCountedByDefault = (rows: readonly HandedIn[]): string[] =>
  listHomework(rows)
    .slice(0, 1)
    .map(([id]) => id);

export const describeOtherHomework = (id: string): string =>
  `This result is for ${nameAssignment(readAssignment(id))}, which is not counted here.`;

export interface Standing {
  /** True for the one result of each student that counts in the mean. */
  isCounted: boolean;
  /** A note for the teacher on how this result relates to the others, or ''. */
  remark: string;
}

/**
 * Decides which results count: each student's latest, for a homework in `counted`. `owners` has the student of each row, if a roster
 * has said so. Without it, each typed name is one student.
 */
export function findStandings(
  rows: readonly (HandedIn & { score?: number | null })[],
  counted = listCountedByDefault(rows),
  owners = rows.map(({ result }) => result && studentKey(result.name)),
): Standing[] {
  const items = rows.map(({ file, result, score }, index) => ({
    file,
    score,
    homework: result?.homework,
    hasWork: !!result && counted.includes(result.homework),
    owner: owners[index],
    key: result && resultKey(result),
    time: result && getTime(result),
  }));
  const byOwner = group(
    items.filter(({ hasWork }) => hasWork),
    ({ owner }) => owner,
  );
  const byKey = group(items, ({ key }) => key);
  return items.map((item) => {
    const { homework, hasWork, owner, key } = item;
    if (!homework) return { isCounted: false, remark: '' };
    const own = (hasWork && owner !== undefined && byOwner.get(owner)) || [];
    const isCounted = item === pickCounted(own);
    const duplicate = byKey.get(key)!.find((other) => other !== item);
    const distinctCount = new Set(own.map((other) => other.key)).size;
    const remarks = [
      !hasWork && describeOtherHomework(homework),
      distinctCount > 1 && `This student has ${distinctCount} different results.`,
      duplicate &&
        `It is identical to ${duplicate.file === item.file ? 'another result' : 'the result'} in ${duplicate.file}.`,
      !isCounted && 'This row does not count.',
      isCounted && own.length > 1 && 'This row counts.',
    ];
    return { isCounted, remark: remarks.filter(Boolean).join(' ') };
  });
}
