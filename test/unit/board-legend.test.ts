import { expect, test } from 'vitest';
import { Notation } from '../../src/problems/queens/notation.ts';
import { overlayLayers } from '../../src/problems/queens/drawing/board-layers.ts';
import { boardLegend } from '../../src/problems/queens/drawing/board-legend.ts';
import { EMPTY_OVERLAY } from '../../src/problems/queens/drawing/board-overlay.ts';
import { createStepOverlay } from '../../src/problems/queens/drawing/step-overlay.ts';
import { pathData } from '../../src/core/drawing/pen.ts';
import { counted } from './support.ts';

test('a jump’s dead end has its own mark and legend entry, apart from the blamed queens', () => {
  const marks = createStepOverlay(counted({ n: 6, strategy: 'backjump' }).at(27));
  const stylesOf = (key) =>
    overlayLayers({ ...EMPTY_OVERLAY, [key]: marks[key] }, new Notation(6))
      .filter(({ path }) => path && pathData(path))
      .map(({ fill, stroke }) => ({ fill, stroke }));
  expect(stylesOf('conflictSet')).toEqual([{ fill: 'rejected' }]);
  expect(stylesOf('failedRow')).toEqual([{ stroke: 'rejected' }]);
  expect(boardLegend(marks).map(({ label }) => label)).toContain('dead end');
});
