import { range, sum } from 'd3-array';
import type { Search } from '../../core/search.ts';
import { formatInteger } from '../../core/text/format.ts';
import { quote, UserError } from '../../core/user-error.ts';
import { listInputLines } from '../input-text.ts';

export const MAX_NUMBERS = 20;
const MAX_VALUE = 1_000_000;
const ADVICE = 'Write the numbers and then the target, like this: 3 5 6 7 = 15';

export interface Instance {
  readonly numbers: readonly number[];
  readonly target: number;
}

/** These are the names that books and judges give to the parts of an instance. */
const LABEL =
  /["']?\b(n|size|count|target(?:_?sum)?|sum|total|goal|numbers|nums|set|arr(?:ay)?|items|weights|values|candidates|[abdkmstw])\b["']?\s*[=:]?/i;
const COUNT_LABEL = /^(n|size|count)$/i;
const UNCLEAR = `It is not clear which number is the target. ${ADVICE}`;

function readNumbers(text: string): number[] {
  return (text.match(/[^\s,;+[\]{}()"'“”]+/g) ?? []).map((word) => {
    const number = /^\d+(\.0+)?$/.test(word) ? Number(word) : 0;
    if (number < 1) throw new UserError(`${quote(word)} is not a whole number above 0. ${ADVICE}`);
    if (number > MAX_VALUE)
      throw new UserError(
        `A number is limited to ${formatInteger(MAX_VALUE)}, and ${quote(word)} is larger.`,
      );
    return number;
  });
}

/** Returns the numbers, and then a list that should hold only the target. The text has no labels. */
function splitPlain(text: string): number[][] {
  const sides = text.split('=').map(readNumbers);
  if (sides.length === 2)
    return sides[0].length === 1 && sides[1].length > 1 ? sides.reverse() : sides;
  // A contest gives the count of the numbers first, and the target beside it or on the last line.
  const [first, second, third, more] =
    sides.length === 1
      ? text
          .split('\n')
          .map(readNumbers)
          .filter(({ length }) => length)
      : [];
  const isCounted = second?.length > 1 && first[0] === second.length;
  if (isCounted && !third && first.length === 2) return [second, first.slice(1)];
  if (isCounted && third && !more && first.length === 1) return [second, third];
  if (second && !third && first.length > 1) return [first, second];
  throw new UserError(UNCLEAR);
}

/** Returns the numbers and the target of a text with labels, such as `S = {3, 5}, t = 8`. A label may stand for either part, so the single number is the target. */
function splitLabelled(text: string): number[][] {
  const [start, ...rest] = text.split(LABEL);
  const parts = [start];
  let count: number | undefined;
  for (let at = 0; at < rest.length; at += 2) {
    const [, first, others] = /^\W*(\d+)(.*)/s.exec(rest[at + 1]) ?? [];
    const isCount = first && COUNT_LABEL.test(rest[at]);
    if (isCount) count = Number(first);
    parts.push(isCount ? others : rest[at + 1]);
  }
  const filled = parts.filter((part) => /[^\s,;{}]/.test(part));
  if (filled.length > 2) throw new UserError(UNCLEAR);
  const lists = filled.length === 2 ? filled.map(readNumbers) : splitPlain(filled[0] ?? '');
  const [numbers, targets] =
    lists[0].length === 1 && lists[1].length > 1 && filled.length === 2 ? lists.reverse() : lists;
  if ((count ?? numbers.length) !== numbers.length)
    throw new UserError(`n is ${count}, but there are ${numbers.length} numbers.`);
  return [numbers, targets];
}

export function readInstance(source: string): Instance {
  const text = listInputLines(source).join('\n');
  // Where the commas after some numbers have no space and others do, the first may mark thousands.
  if (/\d,0\d\d\b/.test(text) || (/\d,\d{3}\b/.test(text) && /\d,? +\d/.test(text)))
    throw new UserError(
      'A comma may separate two numbers, or the thousands of one. Write 1500, and not 1,500.',
    );
  const [numbers, targets] = splitLabelled(text);
  if (!numbers.length) throw new UserError(`There are no numbers to choose from. ${ADVICE}`);
  if (targets.length !== 1)
    throw new UserError(`There must be one target, and there are ${targets.length}. ${ADVICE}`);
  if (numbers.length > MAX_NUMBERS)
    throw new UserError(
      `Subset sum is limited to ${MAX_NUMBERS} numbers, and this has ${numbers.length}.`,
    );
  return { numbers, target: targets[0] };
}

export const writeInstance = ({ numbers, target }: Instance): string =>
  `${numbers.join(' ')} = ${target}`;

/** Returns the user's own instance, or else the numbers from 1 to n with half their sum. */
export function instanceOf({ n, input }: Search): Instance {
  if (input !== undefined) return readInstance(input);
  const numbers = range(1, n + 1);
  return { numbers, target: Math.max(1, Math.floor(sum(numbers) / 2)) };
}
