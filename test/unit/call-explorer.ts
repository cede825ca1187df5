import { Speed } from '../../src/core/playback/player.svelte.ts';
import { createCallTree } from '../../src/features/grading/recording/call-tree.ts';
import { Replayer } from '../../src/features/grading/recording/replayer.ts';
import { CallExplorer } from '../../src/features/lab/calls/call-explorer.svelte.ts';
import { showMoment } from '../../src/features/lab/calls/moment.ts';
import { narrateCall } from '../../src/features/lab/calls/narration.ts';

export function openCalls(recording, { breakpoints = [], stepping = 'events' } = {}) {
  const replayer = new Replayer(recording);
  const tree = createCallTree(replayer.timeline, recording);
  return new CallExplorer(replayer, tree, new Set(breakpoints), undefined, new Speed(3), () => ({
    lens: 'on',
    stepping,
  }));
}

/** Writes the tree as "f(1)→1[f(0)→0]", with the values of the calls that have returned. */
export function drawCalls({ run: { trace }, presenter }) {
  function drawChildren(node) {
    return trace
      .callOf(node)
      .children.map((child) => {
        const result = Number.isFinite(child.end) ? presenter.labelResult(child.state) : undefined;
        const below = drawChildren(child);
        return (
          presenter.labelNode(child.state) +
          (result?.replace(' ', '') ?? '') +
          (below && `[${below}]`)
        );
      })
      .join(' ');
  }
  return drawChildren(trace.root);
}

/** Steps from the start to the end, and returns what `read` gives at each position. */
export function stepThrough(calls, read) {
  const results = [];
  for (let at = { step: 0, beat: 0 }; at; at = calls.player.neighbour(1)) {
    calls.player.seek(at.step, at.beat);
    results.push(read(calls));
  }
  return results;
}

export const sentencesOf = (calls) =>
  stepThrough(calls, () => {
    const { before, state } = showMoment(calls);
    return narrateCall(calls, before, state).sentence;
  });
