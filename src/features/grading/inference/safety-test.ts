import { group, range } from 'd3-array';
import { isSearchNode, listChildren, type Hypothesis, type SearchNode } from './hypothesis.ts';
import type { PredicateResult } from './program-events.ts';

/**
 * Reads a recorded answer as a check of one column, numbered as in the program. It returns
 * undefined for any other answer.
 */
export type SafetyTest = (answer: PredicateResult) => { col: number; safe: boolean } | undefined;

const listResults = ({ parts }: SearchNode) =>
  parts.filter((part): part is PredicateResult => !isSearchNode(part));

/**
 * Finds the program's safety test: a function and an argument such that exactly the columns that
 * pass get a queen. A function that is only one of several tests is not used, because it would be
 * graded unfairly.
 */
export function findSafetyTest(
  { root, columns, rows }: Hypothesis,
  n: number,
): SafetyTest | undefined {
  // The last queen may be placed without a call.
  const callers = [root, ...columns.keys()].filter(({ depth }) => depth < n - 1);
  const agrees = (safetyTest: SafetyTest) =>
    callers.every((node) => {
      const checks = listResults(node).flatMap((answer) => safetyTest(answer) ?? []);
      const passed = checks.filter(({ safe }) => safe).map(({ col }) => col);
      const placed = listChildren(node).map((child) => columns.get(child));
      // A call that lists its safe squares first may return before it has used them all.
      const isListFirst = node.parts.findIndex(isSearchNode) >= listResults(node).length;
      const mayHaveMore = isListFirst || !node.end;
      return (
        placed.every((col, at) => col === passed[at]) &&
        (mayHaveMore || passed.length === placed.length)
      );
    });

  // A program that picks its own rows tests two numbers, so no single argument is its column.
  const byName = group(rows ? [] : listResults(root), ({ name }) => name);
  for (const [name, [{ numbers }]] of byName)
    for (const index of range(numbers.length))
      for (const meansSafe of [true, false]) {
        const safetyTest: SafetyTest = ({ name: other, numbers: { [index]: col }, yes }) =>
          other === name && typeof col === 'number' ? { col, safe: yes === meansSafe } : undefined;
        if (agrees(safetyTest)) return safetyTest;
      }
  return undefined;
}
