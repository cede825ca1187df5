import type { Settings } from '../../io/settings.ts';
import type { Notation } from '../../notation/notation.ts';
import type { Figure } from '../../render/figures/figure.ts';
import { momentFigure } from '../../render/figures/moment-figure.ts';
import { treeFigure } from '../../render/figures/tree-figure.ts';
import { frameOnScreen, PAPER } from '../../render/figures/tree-frame.ts';
import { followLength, keepInView, stageFor, WHOLE_TREE } from '../../render/tree/camera.ts';
import type { Explorer } from './explorer.svelte.ts';
import { shownMarks } from './shown-marks.ts';

/** The board; or of the tree the whole, the zoomed part, or what lies around the playhead. */
export type Subject = 'board' | 'tree' | 'part' | 'near';

/** A figure with the marks and the detail that the screen has. */
export function screenFigure(
  subject: Subject,
  explorer: Explorer,
  notation: Notation,
  settings: Settings,
): Figure {
  const { run, moment, lastShownStep, treeView, treeLength, conceals } = explorer;
  const { step, node } = moment;
  if (subject === 'board')
    return momentFigure(run.trace, notation, step, shownMarks(explorer, settings));
  const stage = stageFor(run.trace, treeLength, treeView.stage ?? PAPER);
  const camera = {
    tree: WHOLE_TREE,
    part: treeView.camera,
    near: keepInView(WHOLE_TREE, stage, step, node.path.length, followLength(stage)),
  }[subject];
  return treeFigure(run.trace, notation, {
    step,
    frame: frameOnScreen(camera, stage),
    lastShownStep,
    showGhost: settings.showGhost,
    blank: conceals,
  });
}
