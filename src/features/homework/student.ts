import { UserError } from '../../core/user-error.ts';
import { createRandomChooser, type Choose } from '../../problems/queens/strategies/random.ts';
import { formatAssignmentId, type Assignment } from './assignment.ts';

export const MAX_NAME_LENGTH = 80;

export function readName(text: string): string {
  const name = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (!name) throw new UserError('Enter your name or your student number.');
  if (name.length > MAX_NAME_LENGTH)
    throw new UserError(`A name is limited to ${MAX_NAME_LENGTH} characters, and this is longer.`);
  return name;
}

/** Returns the same key for one student, however the capitals and accents of the name are typed. */
export const studentKey = (name: string): string => readName(name).normalize('NFKC').toLowerCase();

/**
 * Creates a student's own random choices. The seed is the 32-bit FNV-1a hash of the homework and
 * the student.
 */
export function createSeededPicker(assignment: Assignment, name: string): Choose {
  const bytes = new TextEncoder().encode(`${formatAssignmentId(assignment)} ${studentKey(name)}`);
  return createRandomChooser(
    bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5),
  );
}
