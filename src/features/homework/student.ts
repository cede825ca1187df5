import { UserError } from '../../core/user-error.ts';
import { chooser, type Choose } from '../../problems/queens/strategies/random.ts';
import { idOf, type Assignment } from './assignment.ts';

export const LONGEST_NAME = 80;

export function readName(text: string): string {
  const name = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (!name) throw new UserError('Enter your name or your student number.');
  if (name.length > LONGEST_NAME)
    throw new UserError(`A name is limited to ${LONGEST_NAME} characters, and this is longer.`);
  return name;
}

/** Equal for one student, whatever their keyboard does to capitals and accents' encoding. */
export const studentKey = (name: string): string => readName(name).normalize('NFKC').toLowerCase();

/** The seed is the 32-bit FNV-1a hash of the homework and the student. */
export function chooserFor(assignment: Assignment, name: string): Choose {
  const bytes = new TextEncoder().encode(`${idOf(assignment)} ${studentKey(name)}`);
  return chooser(bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5));
}
