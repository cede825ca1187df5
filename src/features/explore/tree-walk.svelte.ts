import type { TreeNode } from '../../core/trace/node.ts';
import { describeNode } from '../../core/tree/describe-node.ts';
import { relativeOf, type Relative } from '../../core/tree/walk.ts';
import type { Explorer } from './explorer.svelte.ts';

/** A cursor that goes from node to node by keyboard, with each node put into words. */
export class TreeWalk {
  spoken = $state('');

  constructor(private readonly explorer: Explorer) {}

  begin(): void {
    const { treeView, snapshot } = this.explorer;
    if (this.speak(snapshot.node)) treeView.cursor = snapshot.node;
  }

  end(): void {
    // The focus may leave because the tree is being taken down, when state must not change.
    queueMicrotask(() => (this.explorer.treeView.cursor = undefined));
  }

  move(relative: Relative): void {
    const { run, lastShownStep, treeView } = this.explorer;
    const next = relativeOf(run.trace, treeView.centre, relative, lastShownStep);
    if (!next) return void (this.spoken = `No ${relative}.`);
    if (this.speak(next)) treeView.showNode(next);
  }

  /** Returns whether the node may be shown. */
  private speak(node: TreeNode): boolean {
    const { conceals, lastShownStep, presenter } = this.explorer;
    const { title, facts } = describeNode(node, presenter, lastShownStep);
    this.spoken = conceals
      ? 'The nodes are hidden while a question is open.'
      : `${[title, ...facts].join('. ')}.`;
    return !conceals;
  }
}
