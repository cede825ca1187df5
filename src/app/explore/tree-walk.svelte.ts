import type { Notation } from '../../notation/notation.ts';
import { relativeOf, type Relative } from '../../render/tree/walk.ts';
import { describeNode } from '../../text/nodes.ts';
import type { TreeNode } from '../../trace/node.ts';
import type { Explorer } from './explorer.svelte.ts';

/** A cursor that goes from node to node by keyboard, with each node put into words. */
export class TreeWalk {
  node = $state.raw<TreeNode>();
  spoken = $state('');

  constructor(
    private readonly explorer: Explorer,
    private readonly notation: Notation,
  ) {}

  begin(): void {
    this.arrive(this.explorer.moment.node);
  }

  end(): void {
    // The focus may leave because the tree is being taken down, when state must not change.
    queueMicrotask(() => (this.node = undefined));
  }

  move(relative: Relative): void {
    const { run, lastShownStep, moment, treeView } = this.explorer;
    const next = relativeOf(run.trace, this.node ?? moment.node, relative, lastShownStep);
    if (!next) return void (this.spoken = `No ${relative}.`);
    this.arrive(next);
    treeView.showNode(next);
  }

  private arrive(node: TreeNode): void {
    if (this.explorer.conceals)
      return void (this.spoken = 'The nodes are hidden while a question is open.');
    const { title, facts } = describeNode(node, this.notation, this.explorer.lastShownStep);
    this.node = node;
    this.spoken = `${[title, ...facts].join('. ')}.`;
  }
}
