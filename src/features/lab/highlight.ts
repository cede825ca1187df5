import type { StepKind } from '../../core/drawing/palette.ts';
import { stepKindOf } from '../../problems/queens/drawing/board-overlay.ts';
import { MomentKind } from '../grading/recording/timeline.ts';
import type { CallExplorer } from './calls/call-explorer.svelte.ts';
import type { GradeView } from './grade-view.svelte.ts';
import { findLinesToHighlight } from './narration.ts';

export interface Highlight {
  lines: [first: number, last: number];
  stepKind: StepKind;
}

const STEP_KINDS: Record<number, StepKind> = {
  [MomentKind.call]: 'placed',
  [MomentKind.resume]: 'placed',
  [MomentKind.return]: 'undone',
  [MomentKind.yield]: 'undone',
  [MomentKind.throw]: 'rejected',
};

export const highlightLine = (
  line: number | undefined,
  stepKind: StepKind,
): Highlight | undefined => (line ? { lines: [line, line], stepKind } : undefined);

function highlightCall({
  line,
  moment,
  isAtLastStep,
  replayer,
}: CallExplorer): Highlight | undefined {
  const stepKind = STEP_KINDS[replayer.timeline.moments.kind[moment]] ?? 'checking';
  return highlightLine(line, isAtLastStep ? 'rejected' : stepKind);
}

/** Returns the lines of the editor that the current step comes from. */
export function findHighlight(gradeView: GradeView): Highlight | undefined {
  const { grade, graded, board, calls, explorer, selectedBoard, showsBoard } = gradeView;
  const { playback } = grade;
  const { recording } = graded;
  if (explorer?.player.isTooFastToRead) return undefined;
  if (calls && !showsBoard) return highlightCall(calls);

  const failedAt = recording?.ending.cause === 'finished' ? undefined : recording?.ending.line;
  if (failedAt && (!playback || board!.isAtLastStep)) return highlightLine(failedAt, 'rejected');
  if (selectedBoard?.line && !recording) {
    const { line, isGrid, n } = selectedBoard;
    return { lines: [line, line + (isGrid ? n - 1 : 0)], stepKind: 'rejected' };
  }
  const { step = 0, event } = board?.snapshot ?? {};
  const line = playback?.lines[step - 1];
  if (!line || !event) return undefined;
  if (!recording) return highlightLine(line, stepKindOf(event));
  return {
    lines: findLinesToHighlight(recording.source.split('\n'), line, event.type),
    stepKind: stepKindOf(event),
  };
}
