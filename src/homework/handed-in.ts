import { greatest, rollup } from 'd3-array';
import type { Submission } from '../lab/files.ts';
import { MAX_FILES } from '../lab/limits.ts';
import { orRefusal, Refusal } from '../puzzle/refusal.ts';
import { readAssignment, type Assignment } from './assignment.ts';
import { resultsIn, type Result } from './result.ts';
import { readName, studentKey } from './student.ts';

/** A result that can be marked, or why a file has none. */
export type HandedIn = { file: string } & (
  (Result & { assignment: Assignment; fault?: undefined }) | { fault: string }
);

const NO_RESULT = new Refusal('There is no result in this text. One begins with “queenscope:”.');

function checked(file: string, result: Result | Refusal): HandedIn {
  const read =
    result instanceof Refusal
      ? result
      : orRefusal(() => ({
          ...result,
          name: readName(result.name),
          assignment: readAssignment(result.homework),
        }));
  return read instanceof Refusal ? { file, fault: read.message } : { file, ...read };
}

/** Adds the results in some files. One that is there already, as when a mail is quoted, counts once. */
export async function withResultsIn(
  earlier: readonly HandedIn[],
  files: readonly Submission[],
): Promise<HandedIn[]> {
  const keyOf = (each: HandedIn) =>
    JSON.stringify(each.fault === undefined ? [each.homework, each.name, each.answer] : each);
  const all = new Map(earlier.map((each) => [keyOf(each), each]));
  for (const file of files) {
    const results = await file
      .text()
      .then(resultsIn, (error: Error) => [new Refusal(error.message)]);
    for (const result of results.length ? results : [NO_RESULT]) {
      const each = checked(file.name, result);
      if (!all.has(keyOf(each))) all.set(keyOf(each), each);
      if (all.size > MAX_FILES)
        throw new Refusal(`Up to ${MAX_FILES} results can be marked at once, and these are more.`);
    }
  }
  return [...all.values()];
}

/** What a teacher should know of each result beside the others. Empty if there is nothing. */
export function remarksOn(all: readonly HandedIn[]): string[] {
  const results = all.filter((each) => each.fault === undefined);
  const keyOf = ({ homework, name }: Result) => `${homework} ${studentKey(name)}`;
  const times = rollup(results, ({ length }) => length, keyOf);
  const byHomework = rollup(
    results,
    ({ length }) => length,
    ({ homework }) => homework,
  );
  const usual = greatest(byHomework, ([, count]) => count)?.[0];
  return all.map((each) => {
    if (each.fault !== undefined) return '';
    const count = times.get(keyOf(each))!;
    return [
      each.homework !== usual && 'This is another homework than most of the results are for.',
      count > 1 && `This name has ${count} different results.`,
    ]
      .filter(Boolean)
      .join(' ');
  });
}
