import type { Notation } from '../../problems/queens/notation.ts';
import { plural, formatInteger } from '../text/format.ts';
import { isDeadEnd, isSolution, type TreeNode } from '../trace/node.ts';

/** A node in words. Nothing is said of what comes after the last step shown. */
export function describeNode(node: TreeNode, notation: Notation, lastShownStep: number) {
  const { path, start, end, size, parent } = node;
  const square = path.at(-1);
  const title = square ? `Queen at ${notation.square(square)}` : 'The starting board';
  const last = parent ? end : (size?.steps ?? Infinity);
  if (!size || last > lastShownStep) {
    return { title, facts: [`Depth ${path.length}, from step ${formatInteger(start)}`] };
  }
  const span = `Depth ${path.length}, steps ${formatInteger(start)} to ${formatInteger(last)}`;
  if (isSolution(node))
    return { title, facts: [span, `Solution ${formatInteger(node.solutionsBefore + 1)}`] };
  if (isDeadEnd(node)) return { title, facts: [span, 'A dead end'] };
  return {
    title,
    facts: [
      span,
      `${plural(size.placements, 'node')} below`,
      plural(size.checks, 'check'),
      plural(size.solutions, 'solution'),
    ],
  };
}
