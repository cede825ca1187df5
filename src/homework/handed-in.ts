import { greatest, groups, rollup } from 'd3-array';
import type { Submission } from '../lab/files.ts';
import { MAX_FILES } from '../lab/limits.ts';
import { orRefusal, Refusal } from '../puzzle/refusal.ts';
import { readAssignment, type Assignment } from './assignment.ts';
import { resultsIn, TOO_MANY, type Result } from './result.ts';
import { readName, studentKey } from './student.ts';

/** A result that can be marked, or why a file has none. */
export type HandedIn = { file: string } & (
  | (Result & { assignment: Assignment; fault?: undefined })
  | { fault: string; name?: undefined; homework?: undefined }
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

/** A file that cannot be read, or has no result, gives one fault. */
export async function handedIn(files: readonly Submission[]): Promise<HandedIn[]> {
  const all: HandedIn[] = [];
  for (const file of files) {
    const results = await file
      .text()
      .then(resultsIn)
      .catch((error: Error) => [new Refusal(error.message)]);
    all.push(
      ...(results.length ? results : [NO_RESULT]).map((result) => checked(file.name, result)),
    );
  }
  return all;
}

/** Keeps the first of equal results, as when a mail is quoted. */
export function distinct(all: readonly HandedIn[]): HandedIn[] {
  const keyOf = (each: HandedIn) =>
    JSON.stringify(each.fault === undefined ? [each.homework, each.name, each.answer] : each);
  const firsts = groups(all, keyOf).map(([, [first]]) => first);
  if (firsts.length > MAX_FILES) throw new Refusal(TOO_MANY);
  return firsts;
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
      each.homework !== usual && `It is for homework ${each.homework}, and most are for ${usual}.`,
      count > 1 && `This name has ${count} different results.`,
    ]
      .filter(Boolean)
      .join(' ');
  });
}
