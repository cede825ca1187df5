import { least, range } from 'd3-array';
import sharp from 'sharp';
import { events } from '../../dist/node/index.js';
import { expect, test } from './app.ts';

/** The nodes of a search, from the generator's events alone. */
function nodesOf(search) {
  const nodes = [];
  const path = [];
  for (const { type, step } of events(search)) {
    if (type === 'place') nodes.push(path[path.push({ start: step, depth: path.length + 1 }) - 1]);
    if (type === 'backtrack') path.pop().end = step;
    if (type === 'solution') path.forEach((node) => (node.solved = true));
  }
  return nodes;
}

/** The stretches, wider than a few pixels, in which something holds. */
function stretchesOf(length, holds) {
  const found = [];
  for (const index of range(length).filter(holds)) {
    if (found.at(-1)?.to === index - 1) found.at(-1).to = index;
    else found.push({ from: index, to: index });
  }
  return found.filter(({ from, to }) => to - from > 15);
}

/** Finds the small boards in a picture by their sandy squares, and names each frame's colour. */
async function boardsIn(picture) {
  const image = sharp(picture).removeAlpha().raw();
  const { data, info } = await image.toBuffer({ resolveWithObject: true });
  const at = (x, y) => data.subarray(3 * (y * info.width + x)).subarray(0, 3);
  const isSandy = ([red, green, blue]) => red > 200 && red - green < 20 && green - blue > 8;
  const levels = stretchesOf(
    info.height,
    (y) => stretchesOf(info.width, (x) => isSandy(at(x, y))).length,
  );
  return levels.flatMap(({ from: top, to: bottom }, depth) =>
    stretchesOf(info.width, (x) => range(top, bottom).some((y) => isSandy(at(x, y)))).map(
      ({ from, to }) => {
        const beside = range(from - 3, from).map((x) => at(x, (top + bottom) >> 1));
        const [red, green, blue] = least(beside, (pixel) => pixel[0]);
        const colour = blue - green > 50 ? 'blue' : green - red > 40 ? 'green' : 'grey';
        return { depth, x: (from + to) / 2, colour };
      },
    ),
  );
}

test('the canvas has a board for each node, placed by its steps and coloured by its state', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1600, height: 900 });
  const nodes = nodesOf({ n: 4 }).sort((a, b) => a.depth - b.depth);
  await app.open('n=4');
  await page.keyboard.press('h');
  for (const step of [94, 6, 36, 47, 15, 72]) {
    await app.timeline.fill(String(step));
    const reached = nodes.filter(({ start }) => start <= step);
    await expect(async () => {
      const [, ...boards] = await boardsIn(await app.tree.locator('canvas').screenshot());
      expect(boards.map(({ depth, colour }) => [depth, colour])).toEqual(
        reached.map(({ depth, end, solved }) => [
          depth,
          step < end ? 'blue' : solved ? 'green' : 'grey',
        ]),
      );
      // x is time: two boards fix the scale, and every other lies on it, but for a nudge
      // that keeps it clear of its neighbours.
      const times = reached.map(({ start, end }) => (start + end) / 2);
      const scale = (boards[1].x - boards[0].x) / (times[1] - times[0]);
      boards.forEach(({ x }, index) =>
        expect(Math.abs(boards[0].x + (times[index] - times[0]) * scale - x)).toBeLessThan(10),
      );
    }).toPass({ timeout: 10_000 });
  }
});
