import fc from 'fast-check';
import { presenterOf } from './support.ts';
import { toQueensFrame } from '../../src/problems/queens/frame.ts';
import { describe, expect, test } from 'vitest';
import { Notation } from '../../src/problems/queens/notation.ts';
import { LIGHT } from '../../src/core/drawing/palette.ts';
import { toSvgElements } from '../../src/core/drawing/svg-elements.ts';
import {
  moveCamera,
  measureTree,
  computeViewport,
  WHOLE_TREE,
} from '../../src/core/tree/camera.ts';
import { maxCollapseDepth } from '../../src/core/tree/collapsed.ts';
import { drawTree } from '../../src/core/tree/draw.ts';
import { layOut, stepsPerNode } from '../../src/core/tree/layout.ts';
import { treeLegend } from '../../src/core/tree/legend.ts';
import { createLens } from '../../src/core/tree/lens.ts';
import { computeDepthStrip } from '../../src/core/tree/depth-strip.ts';
import { DEFAULT_SIZES } from '../../src/core/tree/style.ts';
import { stepAtX } from '../../src/core/tree/viewport.ts';
import { counted, SEED, solverSteps, STRATEGY_IDS } from './support.ts';

const PANEL = { width: 850, height: 310, gutter: 58, ...DEFAULT_SIZES };
const PHONE = { ...PANEL, width: 365, height: 220 };
const metricsOf = (trace, { panel = PANEL, collapseAfter } = {}) =>
  measureTree(trace, presenterOf(trace.search), trace.total, panel, collapseAfter);
const sceneOf = (trace, camera = WHOLE_TREE, options = {}) =>
  layOut(trace, presenterOf(trace.search), computeViewport(camera, metricsOf(trace, options)), {
    ...DEFAULT_SIZES,
    lastShownStep: trace.total,
    ...options,
  });
const underLens = (trace, step, { focus = step, strength, ...options } = {}) =>
  sceneOf(trace, WHOLE_TREE, {
    lens: createLens(focus, stepsPerNode(trace), strength),
    centre: trace.at(step).node,
    ...options,
  });
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** The nodes of a search by their first steps, from the solver's events alone. */
function nodesOf(search) {
  const path = [{ start: 0, depth: 0, children: [], solutions: 0 }];
  const nodes = new Map([[0, path[0]]]);
  for (const { type, step } of solverSteps(search)) {
    if (type === 'backtrack') path.pop();
    if (type === 'solution') path.forEach((node) => node.solutions++);
    if (type !== 'place') continue;
    const node = { start: step, depth: path.length, children: [], solutions: 0 };
    path.at(-1).children.push(node);
    path.push(node);
    nodes.set(step, node);
  }
  return nodes;
}
const leavesOf = (node) => (node.children.length ? node.children.flatMap(leavesOf) : [node]);
const sizeOf = (node) => sum(node.children.map((child) => 1 + sizeOf(child)));

test('n = 4 has a board at each of its 17 nodes, and a cross for each rejected square', () => {
  const { levels, crosses } = sceneOf(counted({ n: 4 }));
  expect(levels.flat().map(({ glyph }) => glyph)).toEqual(new Array(17).fill('thumbnail'));
  expect(crosses).toHaveLength(60 - 16);
});

test.each(STRATEGY_IDS)('%s: each strand ends where a path under its node ends', (strategy) => {
  const trace = counted({ n: strategy === 'brute' ? 7 : 9, strategy });
  const nodes = nodesOf(trace.search);
  const { samplePaths, viewport } = sceneOf(trace);
  expect(samplePaths.length).toBeGreaterThan(100);
  for (const { parent, y, solutionY } of samplePaths) {
    const node = nodes.get(parent.node.start);
    const depth = Math.round((y - viewport.top) / viewport.levelHeight);
    expect(leavesOf(node).map((leaf) => leaf.depth)).toContain(depth);
    if (solutionY !== undefined) expect(node.solutions).toBeGreaterThan(0);
  }
});

test.each([1, 2, 3, 4])('cut after %i levels, each subtree has its own counts', (levels) => {
  const trace = counted({ n: 8 });
  expect(maxCollapseDepth(trace)).toBe(4);
  const cut = [...nodesOf(trace.search).values()].filter(
    ({ depth, children }) => depth === levels && children.length,
  );
  const scene = sceneOf(trace, WHOLE_TREE, { collapseAfter: levels });
  expect(scene.levels).toHaveLength(levels + 1);
  expect(scene.collapsed.map(({ nodes, solutions }) => [nodes, solutions])).toEqual(
    cut.map((node) => [sizeOf(node), node.solutions]),
  );
});

describe.each([
  { n: 6 },
  { n: 8 },
  { n: 13 },
  ...STRATEGY_IDS.slice(1).map((strategy) => ({ n: 8, strategy })),
  { n: 24, goal: 'first', strategy: 'fewest' },
])('the lens on %j', (search) => {
  const trace = counted(search);
  const steps = fc.integer({ min: 1, max: trace.total - 1 });
  const check = (...property) => fc.assert(fc.property(...property), { seed: SEED, numRuns: 25 });

  test('lets no two marks overlap or leave the panel, at any strength', () => {
    check(steps, fc.nat(4), fc.constantFrom(PANEL, PHONE), (step, quarters, panel) => {
      const { levels, crosses, viewport } = underLens(trace, step, {
        strength: quarters / 4,
        panel,
      });
      for (const level of levels) {
        const row = [...level, ...crosses.filter(({ y }) => y === level[0]?.y)]
          .filter(({ radius }) => radius)
          .sort((a, b) => a.x - b.x);
        let right = panel.gutter;
        for (const { x, radius } of row) {
          expect(x - radius).toBeGreaterThan(right - 0.01);
          expect(2 * radius).toBeLessThan(viewport.levelHeight);
          right = x + radius;
        }
        expect(right).toBeLessThan(panel.width);
      }
    });
  });

  test('labels the path, and shows all its siblings and this row’s rejected squares', () => {
    check(steps, (step) => {
      const { levels, crosses } = underLens(trace, step);
      const { node, frames } = trace.at(step);
      for (let at = node; at.parent; at = at.parent) {
        const level = levels[at.depth].filter(
          ({ parent }) => parent.node.start === at.parent.start,
        );
        const siblings = trace
          .callOf(at.parent)
          .children.filter(({ start }) => start <= trace.total);
        expect(level).toHaveLength(siblings.length);
        expect(level.filter(({ radius }) => radius < 1)).toEqual([]);
        expect(level.find((sceneNode) => sceneNode.node.start === at.start).glyph).toMatch(
          /thumbnail|label|tag/,
        );
      }
      if (frames.length <= node.depth || search.strategy) return;
      const own = crosses.filter(
        (cross) => cross.parent.node.start === node.start && cross.step <= step,
      );
      expect(own).toHaveLength(
        toQueensFrame(frames.at(-1)).slots.filter((slot) => slot === 'rejected').length,
      );
    });
  });

  test('slides a little as its focus moves', () => {
    check(steps, (step) => {
      const [before, after] = [step, step + 0.2].map((focus) => underLens(trace, step, { focus }));
      const places = new Map(before.levels.flat().map(({ node, x }) => [node.start, x]));
      for (const { node, x } of after.levels.flat().filter(({ rank }) => rank === 'path'))
        expect(Math.abs(x - places.get(node.start))).toBeLessThan(8);
    });
  });
});

test('the legend lists a kind of mark only once it is drawn', () => {
  const trace = counted({ n: 4 });
  const notation = new Notation(4);
  const legendAt = (step, showGhost = true) => {
    const style = { ...DEFAULT_SIZES, palette: LIGHT, notation, hairline: 1, showGhost };
    let shown;
    toSvgElements((pen) => (shown = drawTree(pen, sceneOf(trace), trace.at(step), style)));
    return treeLegend(shown).map(({ label }) => label);
  };
  expect(legendAt(0)).toEqual(['current path', 'still to come']);
  expect(legendAt(1, false)).toEqual(['current path', 'check passed']);
  expect(legendAt(3, false)).toEqual(['current path', 'rejected']);
  expect(legendAt(11, false)).toEqual([
    'current path',
    'explored',
    'rejected',
    'dead end',
    'backtrack',
  ]);
  expect(legendAt(94)).toEqual([
    'explored',
    'led to a solution',
    'rejected',
    'dead end',
    'solution',
  ]);
});

test('nothing past the last step shown is laid out', () => {
  const trace = counted({ n: 6 });
  const { levels, crosses } = sceneOf(trace, WHOLE_TREE, { lastShownStep: 300, everyNode: true });
  expect(levels.flat()).toHaveLength(trace.at(300).counters.nodes);
  expect(Math.max(...crosses.map(({ step }) => step))).toBeLessThanOrEqual(300);
});

test('a layout that has next to no time still gets all its detail in the end', () => {
  const trace = counted({ n: 8 });
  let scene;
  let passes = 0;
  while (!(scene = sceneOf(trace, WHOLE_TREE, { milliseconds: 0.05 })).complete && passes < 3000)
    passes++;
  const outline = ({ levels, samplePaths }) =>
    [levels.flat(), samplePaths].map((some) => some.map(({ x, y }) => [x, y]));
  expect(outline(scene)).toEqual(outline(sceneOf(counted({ n: 8 }))));
});

test('zooming from the overview down to boards holds its point still, and lays out only the viewport', () => {
  const trace = counted({ n: 14 });
  const metrics = metricsOf(trace);
  fc.assert(
    fc.property(fc.integer({ min: 100, max: 800 }), (x) => {
      const anchor = stepAtX(computeViewport(WHOLE_TREE, metrics), x);
      let camera = WHOLE_TREE;
      for (let zooms = 0; zooms < 16; zooms++) {
        camera = moveCamera(camera, metrics, { factor: 4, x, y: 150 });
        expect(stepAtX(computeViewport(camera, metrics), x)).toBeCloseTo(anchor, 3);
        expect(sceneOf(trace, camera).levels.flat().length).toBeLessThan(4000);
      }
      expect(sceneOf(trace, camera).levels[1][0].glyph).toBe('thumbnail');
    }),
    { seed: SEED, numRuns: 4 },
  );
});

test.each([6, 8, 12])('the timeline marks every solution, n = %i', (n) => {
  const trace = counted({ n });
  const { total, totals } = trace;
  expect(sum(computeDepthStrip(trace, { from: 0, to: total }, 700, total).solutions)).toBeCloseTo(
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
  const arrows = skips
    .filter(({ landing }) => landing)
    .toSorted((a, b) => a.sceneNode.x - b.sceneNode.x);
  expect(landings.length).toBeGreaterThan(3);
  expect(arrows.map(({ sceneNode, landing }) => [sceneNode.node.depth, landing.node.end])).toEqual(
    landings.map(({ jump, step }) => [jump.from, step]),
  );
  expect(sum(skips.map(({ untried }) => untried))).toBe(
    sum(landings.map(({ jump }) => jump.untried.length)),
  );
});
