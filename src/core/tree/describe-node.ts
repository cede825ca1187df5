import { formatInteger, plural } from '../text/format.ts';
import { isDeadEnd, isSolution, type TreeNode } from '../trace/node.ts';
import type { TreePresenter } from './tree-presenter.ts';

/** Describes a node in words, without revealing anything after `lastShownStep`. */
export function describeNode(node: TreeNode, presenter: TreePresenter, lastShownStep: number) {
  const { depth, start, end, size, parent } = node;
  const title = presenter.describeNode(node);
  const last = parent ? end : (size?.steps ?? Infinity);
  if (!size || last > lastShownStep) {
    return { title, facts: [`Depth ${depth}, from step ${formatInteger(start)}`] };
  }
  const span = `Depth ${depth}, steps ${formatInteger(start)} to ${formatInteger(last)}`;
  if (presenter.isCallTree)
    return { title, facts: [span, `${plural(size.placements, 'call')} below`] };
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
