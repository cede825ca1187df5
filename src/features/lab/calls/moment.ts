import { ancestry } from '../../../core/trace/node.ts';
import type { Frame, ProgramState } from '../../grading/recording/state.ts';
import { isExit } from '../../grading/recording/timeline.ts';
import type { CallExplorer } from './call-explorer.svelte.ts';
import { layOutState, type StateLayout } from './variables.ts';

/** What a program holds at one moment, and what it held at an earlier one. */
export interface ShownMoment {
  before: ProgramState;
  state: ProgramState;
  layout: StateLayout;
}

/** The stack is shown with the paused generators that the tree shows as open, and with a call that has just ended. */
function listFrames(
  { replayer, snapshot, tree }: CallExplorer,
  moment: number,
  state: ProgramState,
  isAtPlayhead: boolean,
): Frame[] {
  const kind = replayer.timeline.moments.kind[moment];
  const path = isAtPlayhead && state.paused.size ? ancestry(snapshot.node) : [];
  const paused = path.flatMap(
    (node) => state.paused.get(tree.nodes.callId[node.state as number]) ?? [],
  );
  const hasEnded = isExit(kind) && moment < tree.momentCount - 1;
  const frames = [...state.stack, ...(hasEnded ? [state.lastEnded!] : [])];
  return paused.length
    ? [...new Set([...frames, ...paused])].sort((a, b) => a.callId - b.callId)
    : frames;
}

/** With no moments given, it shows the explorer's own playhead. */
export function showMoment(
  explorer: CallExplorer,
  moment = explorer.moment,
  previous = explorer.previousMoment,
): ShownMoment {
  const { replayer } = explorer;
  const [before, state] = [replayer.stateAt(previous), replayer.stateAt(moment)];
  const frames = listFrames(explorer, moment, state, moment === explorer.moment);
  const transition = {
    before,
    state,
    language: replayer.recording.language,
    usedLengths: replayer.timeline.usedLengths,
  };
  return {
    before,
    state,
    layout: layOutState(frames, transition),
  };
}
