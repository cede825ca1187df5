import type { TreeNode } from '../../core/trace/node.ts';
import { describeNode } from '../../core/tree/describe-node.ts';
import { findRelative, type Relative } from '../../core/tree/walk.ts';
import type { TreeExplorer } from './tree-explorer.svelte.ts';

/** Moves a cursor through the tree by keyboard, and describes each node for screen readers. */
export class TreeWalk {
  announcement = $state('');

  constructor(private readonly explorer: TreeExplorer) {}

  begin(): void {
    const { treeView, snapshot } = this.explorer;
    if (this.announce(snapshot.node)) treeView.cursor = snapshot.node;
  }

  end(): void {
    // This is delayed, because state must not change while the tree is being unmounted.
    queueMicrotask(() => (this.explorer.treeView.cursor = undefined));
  }

  move(relative: Relative): void {
    const { run, lastShownStep, treeView } = this.explorer;
    const next = findRelative(run.trace, treeView.centre, relative, lastShownStep);
    if (!next) return void (this.announcement = `No ${relative}.`);
    if (this.announce(next)) treeView.showNode(next);
  }

  /** Describes a node to screen readers. Returns false if a quiz question hides the nodes. */
  private announce(node: TreeNode): boolean {
    const { hidesAnswers, lastShownStep, presenter } = this.explorer;
    const { title, facts } = describeNode(node, presenter, lastShownStep);
    this.announcement = hidesAnswers
      ? 'The nodes are hidden while a question is open.'
      : `${[title, ...facts].join('. ')}.`;
    return !hidesAnswers;
  }
}
