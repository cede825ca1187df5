import type { Figure } from '../../core/figures/figure.ts';
import { resultFigure } from '../../core/figures/result-figure.ts';
import { treeFigure } from '../../core/figures/tree-figure.ts';
import { frameOnScreen, PAPER } from '../../core/figures/tree-frame.ts';
import { stageFor, WHOLE_TREE } from '../../core/tree/camera.ts';
import { conflictsFigure } from '../../problems/queens/drawing/conflicts-plot.ts';
import type { Settings } from '../../shell/storage/settings.ts';
import { isQueensExplorer, showsResult, type Explorer } from './explorer.svelte.ts';
import { createVisibleOverlay } from './visible-overlay.ts';

/** `view` is the tree as its panel shows it, and `tree` is the whole tree on a linear scale. */
export type FigureSubject = 'board' | 'view' | 'tree';

/** Creates a figure with the same highlights and detail as the screen. */
export function createScreenFigure(
  subject: FigureSubject,
  explorer: Explorer,

  settings: Settings,
): Figure {
  const { run, presenter, snapshot, lastShownStep, treeView, treeLength, hidesAnswers } = explorer;
  const { step } = snapshot;
  if (subject === 'board' && showsResult(explorer)) return resultFigure(run.trace, presenter);
  if (isQueensExplorer(explorer)) {
    if (subject === 'board')
      return explorer.presenter.stateFigure(
        explorer.snapshot,
        createVisibleOverlay(explorer, settings),
      );
    if (explorer.isLocal) return conflictsFigure(explorer.run.trace, step, lastShownStep);
  } else if (subject === 'board') return presenter.stateFigure(snapshot);
  const cutAfter = subject === 'view' ? explorer.cutAfter : undefined;
  const stage = stageFor(run.trace, presenter, treeLength, treeView.panel ?? PAPER, cutAfter);
  const { camera, lens } =
    subject === 'view' ? treeView.settled : { camera: WHOLE_TREE, lens: undefined };
  return treeFigure(run.trace, presenter, {
    step,
    frame: frameOnScreen(camera, stage),
    lens,
    cutAfter,
    lastShownStep,
    showGhost: settings.showGhost,
    blank: hidesAnswers,
  });
}
