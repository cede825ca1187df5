import { quote, UserError } from '../user-error.ts';
import { formatInteger } from './format.ts';

/**
 * Parses a whole number, whose digits may be grouped in threes as the page shows them. If it is
 * invalid or out of range, this throws a `UserError` that begins with `subject`, such as "The
 * seed".
 */
export function readInteger(
  text: string,
  subject: string,
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
): number {
  const digits = /^(\d+|\d{1,3}([, _]\d{3})+)$/.test(text.trim()) ? text.replace(/\D/g, '') : NaN;
  const number = Number(digits);
  if (number >= min && number <= max) return number;
  const unbounded = max === Number.MAX_SAFE_INTEGER && !(number > max);
  const range = unbounded ? `from ${min} up` : `from ${min} to ${formatInteger(max)}`;
  throw new UserError(`${subject} must be a whole number ${range}, not ${quote(text)}.`);
}

/** Parses only the digits of a text, so that a half-typed field can still supply a default. */
export const parseDigits = (text: string): number => Number(text.replace(/\D/g, ''));
