import { expect, test } from 'vitest';
import { LIGHT } from '../../src/core/drawing/palette.ts';
import { toSvgElements } from '../../src/core/drawing/svg-elements.ts';
import { toSvg } from '../../src/core/figures/svg.ts';
import { createTreeFigure } from '../../src/core/figures/tree-figure.ts';
import { createScreenFrame, PRINT_SIZE } from '../../src/core/figures/tree-frame.ts';
import { stepOut } from '../../src/core/playback/step-over.ts';
import { Presenter } from '../../src/core/presenter.ts';
import { describeStack } from '../../src/core/stack/describe-stack.ts';
import { drawStack } from '../../src/core/stack/draw-stack.ts';
import { keepInView, readableLength, measureTree, WHOLE_TREE } from '../../src/core/tree/camera.ts';
import { createLens } from '../../src/core/tree/lens.ts';
import { computeDepthStrip } from '../../src/core/tree/depth-strip.ts';
import { traceOfEvents } from './support.ts';

const DEPTH = 5000;

/** A comb: each level has a dead end and then the way on, and the only solution is at the bottom. */
function* comb() {
  for (let level = 0; level < DEPTH; level++) {
    yield { type: 'place', level, value: 0 };
    yield { type: 'backtrack', level, value: 0 };
    yield { type: 'place', level, value: 1 };
  }
  yield { type: 'solution' };
  for (let level = DEPTH - 1; level >= 0; level--) yield { type: 'backtrack', level, value: 1 };
}

/** It gives no height, so the trace has to find that out. */
const space = {
  start: 0,
  branching: 2,
  answerName: 'total',
  moveOf: ({ level, value }) => [level, value],
  apply: (total, [, value]) => total + value,
  answerOf: (total) => [total],
};
const search = { problem: 'comb', n: 1, strategy: 'comb', goal: 'all' };

class CombPresenter extends Presenter {
  describeInstance = () => 'a comb';
  labelMove = ([, value]) => String(value);
}
const presenter = new CombPresenter(search, space, { name: 'Combing' });
const trace = traceOfEvents(search, comb(), space).extend();
const BOTTOM = 3 * DEPTH + 1;

test('the height grows with the recording', () => {
  const young = traceOfEvents(search, comb(), space);
  expect(young.height).toBeLessThan(DEPTH);
  expect(young.extend().height).toBe(DEPTH);
});

test('any step can be sought, in any order', () => {
  expect(trace.totals).toMatchObject({ steps: 4 * DEPTH + 1, nodes: 2 * DEPTH + 1, solutions: 1 });
  expect(trace.totals.profile).toEqual([1, ...new Array(DEPTH).fill(2)]);
  for (const level of [4000, 3, 4999, 2500]) {
    const { node, frames, state, counters } = trace.at(3 * level + 1);
    expect([node.depth, frames.length, state, counters.placements]).toEqual([
      level + 1,
      level + 1,
      level,
      2 * level + 1,
    ]);
  }
  expect(trace.solution(1)).toEqual({ step: BOTTOM, number: 1, state: DEPTH });
  expect([...trace.solutions()]).toEqual([[DEPTH]]);
  expect(stepOut(trace, trace.at(BOTTOM))).toBe(BOTTOM + 1);
  expect([...trace.eventsFrom(BOTTOM)]).toHaveLength(DEPTH + 1);
});

test('the tree is drawn whole, under the lens, and zoomed in on its deepest nodes', () => {
  const metrics = measureTree(trace, presenter, trace.total, PRINT_SIZE);
  const draw = (camera, lens) =>
    toSvg(
      createTreeFigure(trace, presenter, {
        step: BOTTOM,
        frame: createScreenFrame(camera, metrics),
        lens,
      }),
    );
  const zoomed = draw(keepInView(WHOLE_TREE, metrics, BOTTOM, DEPTH, readableLength(metrics)));
  for (const svg of [
    draw(WHOLE_TREE),
    draw(WHOLE_TREE, createLens(BOTTOM, metrics.stepsPerNode)),
    zoomed,
  ])
    expect(svg).toMatch(/^(?!.*NaN).*led to a solution/s);
  expect(zoomed).toContain(`>[${DEPTH}]<`);
  expect(zoomed.match(/<text/g).length).toBeLessThan(200);
});

test('the timeline rises to the full depth', () => {
  const { depth, solutions } = computeDepthStrip(
    trace,
    { from: 0, to: trace.total },
    400,
    trace.total,
  );
  expect(Math.max(...depth) / DEPTH).toBeCloseTo(1, 1);
  expect(solutions.findIndex(Boolean) / 400).toBeCloseTo(BOTTOM / trace.total, 2);
});

test('the stack draws only the calls in view', () => {
  const rows = describeStack(trace.at(BOTTOM), [], presenter);
  const style = {
    presenter,
    palette: LIGHT,
    maxDepth: DEPTH,
    width: 300,
    height: 160,
    top: -16 * (DEPTH - 9),
    fontSize: 12,
  };
  const texts = toSvgElements((pen) => drawStack(pen, rows, style)).flatMap(
    ({ text }) => text ?? [],
  );
  expect([rows.length, texts.includes(`solve(${DEPTH})`), texts.length < 30]).toEqual([
    DEPTH + 1,
    true,
    true,
  ]);
});
