import type { Notation } from '../notation/notation.ts';
import { plural, whole } from '../notation/numbers.ts';
import { isDeadEnd, isSolution, type TreeNode } from '../timeline/node.ts';

/** A node in words. Nothing is said of what comes after the horizon. */
export function describeNode(node: TreeNode, notation: Notation, horizon: number) {
  const { path, start, end, tally, parent } = node;
  const square = path.at(-1);
  const title = square ? `Queen at ${notation.square(square)}` : 'The starting board';
  const last = parent ? end : (tally?.steps ?? Infinity);
  if (!tally || last > horizon) {
    return { title, facts: [`Depth ${path.length}, from step ${whole(start)}`] };
  }
  const span = `Depth ${path.length}, steps ${whole(start)} to ${whole(last)}`;
  if (isSolution(node))
    return { title, facts: [span, `Solution ${whole(node.solutionsBefore + 1)}`] };
  if (isDeadEnd(node)) return { title, facts: [span, 'A dead end'] };
  return {
    title,
    facts: [
      span,
      `${plural(tally.placements, 'node')} below`,
      plural(tally.checks, 'check'),
      plural(tally.solutions, 'solution'),
    ],
  };
}
