import type { Settings } from '../../io/settings.ts';
import type { Notation } from '../../notation/notation.ts';
import { conflictsFigure } from '../../render/charts/conflicts-plot.ts';
import type { Figure } from '../../render/figures/figure.ts';
import { momentFigure } from '../../render/figures/moment-figure.ts';
import { resultFigure } from '../../render/figures/result-figure.ts';
import { treeFigure } from '../../render/figures/tree-figure.ts';
import { frameOnScreen, PAPER } from '../../render/figures/tree-frame.ts';
import { stageFor, WHOLE_TREE } from '../../render/tree/camera.ts';
import type { Explorer } from './explorer.svelte.ts';
import { shownMarks, showsResult } from './shown-marks.ts';

/** The board, the tree as its panel shows it, or the whole tree on the even scale. */
export type Subject = 'board' | 'view' | 'tree';

/** A figure with the marks and the detail that the screen has. */
export function screenFigure(
  subject: Subject,
  explorer: Explorer,
  notation: Notation,
  settings: Settings,
): Figure {
  const { run, moment, lastShownStep, treeView, treeLength, conceals } = explorer;
  const { step } = moment;
  if (subject === 'board' && showsResult(explorer)) return resultFigure(run.trace, notation);
  if (subject === 'board')
    return momentFigure(run.trace, notation, step, shownMarks(explorer, settings));
  if (explorer.isLocal) return conflictsFigure(run.trace, step, lastShownStep);
  const cutAfter = subject === 'view' ? explorer.cutAfter : undefined;
  const stage = stageFor(run.trace, treeLength, treeView.panel ?? PAPER, cutAfter);
  const { camera, lens } =
    subject === 'view' ? treeView.settled : { camera: WHOLE_TREE, lens: undefined };
  return treeFigure(run.trace, notation, {
    step,
    frame: frameOnScreen(camera, stage),
    lens,
    cutAfter,
    lastShownStep,
    showGhost: settings.showGhost,
    blank: conceals,
  });
}
