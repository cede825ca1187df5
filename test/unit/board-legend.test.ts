import { expect, test } from 'vitest';
import { Notation } from '../../src/notation/notation.ts';
import { markLayers } from '../../src/render/board/board-layers.ts';
import { boardLegend } from '../../src/render/board/board-legend.ts';
import { NO_MARKS } from '../../src/render/board/board-marks.ts';
import { marksOf } from '../../src/render/board/step-marks.ts';
import { pathData } from '../../src/render/pen.ts';
import { counted } from './support.ts';

test('a jump’s dead end has its own mark and legend entry, apart from the blamed queens', () => {
  const marks = marksOf(counted({ n: 6, strategy: 'backjump' }).at(27));
  const stylesOf = (key) =>
    markLayers({ ...NO_MARKS, [key]: marks[key] }, new Notation(6))
      .filter(({ path }) => path && pathData(path))
      .map(({ fill, stroke }) => ({ fill, stroke }));
  expect(stylesOf('blamed')).toEqual([{ fill: 'attacked' }]);
  expect(stylesOf('failedRow')).toEqual([{ stroke: 'attacked' }]);
  expect(boardLegend(marks).map(({ label }) => label)).toContain('dead end');
});
