import { group, range } from 'd3-array';
import type { Answer } from '../running/record.ts';
import { childrenOf, isVisit, type Reading, type Visit } from './reading.ts';

/** What an answer says of a column, in the program's own numbers. Undefined for any other answer. */
export type CheckOf = (answer: Answer) => { col: number; safe: boolean } | undefined;

const answersIn = ({ parts }: Visit) => parts.filter((part): part is Answer => !isVisit(part));

/**
 * Finds the program's test for attacks: a function and an argument such that the columns which pass
 * are just those that get a queen. A test that is only one of several would be judged unfairly.
 */
export function findChecks({ root, columns, rows }: Reading, n: number): CheckOf | undefined {
  // The last queen may go on without a call.
  const callers = [root, ...columns.keys()].filter(({ depth }) => depth < n - 1);
  const agrees = (checkOf: CheckOf) =>
    callers.every((visit) => {
      const checks = answersIn(visit).flatMap((answer) => checkOf(answer) ?? []);
      const passed = checks.filter(({ safe }) => safe).map(({ col }) => col);
      const placed = childrenOf(visit).map((child) => columns.get(child));
      // A call that lists its safe squares first may return before it has used them all.
      const isListFirst = visit.parts.findIndex(isVisit) >= answersIn(visit).length;
      const mayHaveMore = isListFirst || !visit.end;
      return (
        placed.every((col, at) => col === passed[at]) &&
        (mayHaveMore || passed.length === placed.length)
      );
    });

  const byName = group(rows ? [] : answersIn(root), ({ name }) => name);
  for (const [name, [{ numbers }]] of byName)
    for (const index of range(numbers.length))
      for (const meansSafe of [true, false]) {
        const checkOf: CheckOf = ({ name: other, numbers: { [index]: col }, yes }) =>
          other === name && typeof col === 'number' ? { col, safe: yes === meansSafe } : undefined;
        if (agrees(checkOf)) return checkOf;
      }
  return undefined;
}
