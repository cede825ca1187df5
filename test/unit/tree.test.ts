import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveCamera, stageFor, viewportOf, WHOLE_TREE } from '../../src/render/tree/camera.ts';
import { layOut } from '../../src/render/tree/scene.ts';
import { stripOf } from '../../src/render/tree/strip.ts';
import { stepAtX } from '../../src/render/tree/viewport.ts';
import { counted, SEED, STRATEGY_IDS } from './support.ts';

const PANEL = { width: 850, height: 310, gutter: 58, scale: 1 };
const stageOf = (trace) => stageFor(trace, trace.total, PANEL);
const sceneOf = (trace, camera = WHOLE_TREE, options = {}) =>
  layOut(trace, viewportOf(camera, stageOf(trace)), {
    lastShownStep: trace.total,
    nodeBudget: 3000,
    ...options,
  });
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test('n = 4 has a board at each of its 17 nodes, and a stub for each rejected square', () => {
  const { levels, stubs } = sceneOf(counted({ n: 4 }));
  expect(levels.flat().map(({ glyph }) => glyph)).toEqual(new Array(17).fill('board'));
  expect(stubs).toHaveLength(60 - 16);
});

test.each(STRATEGY_IDS)('%s: every node is drawn or shaded, at its own depth', (strategy) => {
  const trace = counted({ n: 10, strategy });
  const { levels, shading } = sceneOf(trace);
  trace.totals.profile.forEach((nodes, depth) => {
    const shaded = sum(
      shading.nodes.subarray(depth * shading.columns, (depth + 1) * shading.columns),
    );
    expect((levels[depth].length + shaded) / nodes).toBeCloseTo(1, 2);
  });
});

test('nothing past the last step shown is laid out', () => {
  const trace = counted({ n: 6 });
  const { levels, stubs } = sceneOf(trace, WHOLE_TREE, { lastShownStep: 300 });
  expect(levels.flat()).toHaveLength(trace.at(300).counters.nodes);
  expect(Math.max(...stubs.map(({ step }) => step))).toBeLessThanOrEqual(300);
});

test('a layout that has next to no time still gets all its detail in the end', () => {
  const trace = counted({ n: 8 });
  let scene;
  let passes = 0;
  while (!(scene = sceneOf(trace, WHOLE_TREE, { milliseconds: 0.05 })).complete && passes < 3000)
    passes++;
  expect(scene.levels.flat()).toHaveLength(2057);
});

test('zooming from the overview down to boards holds its point still, and lays out only the viewport', () => {
  const trace = counted({ n: 14 });
  const stage = stageOf(trace);
  fc.assert(
    fc.property(fc.integer({ min: 100, max: 800 }), (x) => {
      const anchor = stepAtX(viewportOf(WHOLE_TREE, stage), x);
      let camera = WHOLE_TREE;
      for (let zooms = 0; zooms < 16; zooms++) {
        camera = moveCamera(camera, stage, { factor: 4, x, y: 150 });
        expect(stepAtX(viewportOf(camera, stage), x)).toBeCloseTo(anchor, 3);
        expect(sceneOf(trace, camera).levels.flat().length).toBeLessThan(4000);
      }
      expect(sceneOf(trace, camera).levels[1][0].glyph).toBe('board');
    }),
    { seed: SEED, numRuns: 4 },
  );
});

test.each([6, 8, 12])('the timeline marks every solution, n = %i', (n) => {
  const trace = counted({ n });
  const { total, totals } = trace;
  expect(sum(stripOf(trace, { from: 0, to: total }, 700, total).solutions)).toBeCloseTo(
    totals.solutions,
    1,
  );
});

test('each jump is laid out from the node that failed to the queen that it lands on', () => {
  const trace = counted({ n: 6, strategy: 'backjump' });
  const { skips } = sceneOf(trace);
  const landings = [...trace.eventsFrom(0)].filter(
    ({ cause, skipped }) => cause === 'jump' && !skipped,
  );
  const arrows = skips.filter(({ landing }) => landing).toSorted((a, b) => a.mark.x - b.mark.x);
  expect(landings.length).toBeGreaterThan(3);
  expect(arrows.map(({ mark, landing }) => [mark.node.path.length, landing.node.end])).toEqual(
    landings.map(({ jump, step }) => [jump.from, step]),
  );
  expect(sum(skips.map(({ untried }) => untried))).toBe(
    sum(landings.map(({ jump }) => jump.untried.length)),
  );
});
