import { createBoardFigure } from '../../problems/queens/drawing/board-figure.ts';
import type { Settings } from '../../shell/storage/settings.ts';
import { createShownTreeFigure, type Figures } from '../explore/screen-figure.ts';
import { showMoment } from './calls/moment.ts';
import { createStateFigure } from './calls/state-figure.ts';
import type { GradeView } from './grade-view.svelte.ts';
import { createSearchOverlay } from './overlays.ts';

/** Returns the figures of what the Lab shows, or undefined if it shows no tree. */
export function listFigures(gradeView: GradeView, settings: Settings): Figures | undefined {
  const { explorer, calls, showsBoard, notation } = gradeView;
  if (!explorer) return undefined;
  const name = showsBoard ? 'Board' : 'Variables';
  const getTitle = () => explorer.presenter.titleFigure(name, explorer.snapshot.step);
  const create = () =>
    showsBoard
      ? createBoardFigure(createSearchOverlay(gradeView), notation!, getTitle())
      : createStateFigure(showMoment(calls!).layout, getTitle());
  const trees = {
    view: {
      name: 'Tree as shown',
      create: () => createShownTreeFigure('view', explorer, settings),
    },
    tree: { name: 'Whole tree', create: () => createShownTreeFigure('tree', explorer, settings) },
  };
  // The first figure is the one that the user is offered first.
  return showsBoard ? { board: { name, create }, ...trees } : { ...trees, board: { name, create } };
}
