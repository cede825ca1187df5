import fc from 'fast-check';
import { events } from '../../dist/node/index.js';
import { expect, pointIn, test } from './app.ts';

const MOVES = 150;
/** How far the generator is run. The walk keeps to earlier steps in searches that are longer. */
const LONGEST_REPLAY = 300_000;

/** What must be on the page at a step, from the generator's events alone. */
function replay(search, step) {
  const path = [];
  let last;
  for (const event of step ? events(search) : []) {
    if (event.type === 'place') path.push([event.row, event.col]);
    if (event.type === 'backtrack') path.pop();
    if ((last = event).step === step) break;
  }
  expect(last?.step ?? 0).toBe(step);
  // After these, the new queen stands but her call has not begun.
  const calls = path.length + (['place', 'prune'].includes(last?.type) ? 0 : 1);
  return { path, calls };
}

async function checkAgreement(app, page) {
  const link = () => new URLSearchParams(new URL(page.url()).hash.slice(1));
  if (await app.button('Pause').count()) await page.keyboard.press('ArrowLeft');
  if (await app.button('Pause').count()) await page.keyboard.press('ArrowRight');
  if (!(await app.tree.count()))
    return expect.poll(() => link().get('view')).toMatch(/compare|solutions/);

  await expect(async () => {
    const step = await app.step();
    if (step > LONGEST_REPLAY) await app.timeline.fill(String(step % LONGEST_REPLAY));
    expect(Number(link().get('step'))).toBe(step);
    expect(step).toBeLessThanOrEqual(LONGEST_REPLAY);
    const search = {
      n: Number(link().get('n') ?? 8),
      strategy: link().get('strategy') ?? 'backtrack',
      goal: link().get('goal') ?? 'all',
    };
    const { path, calls } = replay(search, step);
    expect(await page.getByLabel('Board size').inputValue()).toBe(String(search.n));
    expect(await app.queens()).toEqual(path.toSorted((a, b) => a[0] - b[0]));

    const frames = await page
      .getByRole('group', { name: 'Calls' })
      .locator('.frame')
      .allTextContents();
    expect(frames).toHaveLength(calls);
    path.forEach(([row, col], depth) =>
      expect(frames[depth]).toMatch(new RegExp(`row ${row}\\b.*at column ${col}\\b`, 's')),
    );

    await app.tree.focus();
    const spoken = await page
      .getByRole('region', { name: 'Search tree' })
      .locator('[aria-live]')
      .textContent();
    await app.tree.blur();
    const [row, col] = path.at(-1) ?? [];
    expect(spoken).toContain(
      `${path.length ? `Queen at row ${row}, column ${col}` : 'The starting board'}. Depth ${path.length}`,
    );
  }).toPass({ timeout: 30_000 });
}

const pick = (choices, number) => choices[number % choices.length];

function movesOn(app, page) {
  const ifShown = (locator, act) => async (number) => (await locator.count()) && act(number);
  const key =
    (...keys) =>
    (number) =>
      page.keyboard.press(pick(keys, number));
  const select = (label, values) =>
    ifShown(page.getByLabel(label, { exact: true }), (number) =>
      page.getByLabel(label, { exact: true }).selectOption(pick(values, number)),
    );
  return {
    step: key('ArrowRight', 'ArrowLeft', 'PageDown', 'PageUp'),
    jump: key('p', 'Shift+P', 'b', 'Shift+B', 'Shift+S', 'Home'),
    look: key('+', '-', '0', 'f', 'h', 'a', ']', ']', '['),
    view: key('1', '1', '1', '2', '3'),
    // While a count runs these may wait for it, and a later move calls them off.
    async farJump(number) {
      await key('s', 'o', 'u', 'End')(number);
      if (await page.getByRole('progressbar').count()) await page.keyboard.press('ArrowLeft');
    },
    async play(number) {
      await key('k', 'j')(number);
      await page.waitForTimeout(150);
    },
    scrub: ifShown(app.timeline, async (number) =>
      page.mouse.click(...(await pointIn(app.timeline, number / 1000))),
    ),
    size: ifShown(page.getByLabel('Board size'), (number) =>
      app.enter('Board size', pick([1, 2, 4, 5, 6, 8, 9, 11, 15, 17], number)),
    ),
    strategy: select('Strategy', ['backtrack', 'filter', 'brute', 'forward', 'fewest']),
    goal: select('Goal', ['all', 'all', 'first']),
    resize: (number) => page.setViewportSize({ width: 360 + number, height: 500 + (number % 400) }),
    // The first entry is the app's own, so the walk never goes back out of it.
    back: () =>
      page.evaluate(
        () => window.navigation.canGoBack && window.navigation.back().finished.then(() => {}),
      ),
    forward: () =>
      page.evaluate(
        () => window.navigation.canGoForward && window.navigation.forward().finished.then(() => {}),
      ),
  };
}

for (const seed of [1848, 1850]) {
  test(`board, tree, stack and link agree with the generator on a random walk, seed ${seed}`, async ({
    app,
    page,
  }) => {
    test.slow();
    const moves = movesOn(app, page);
    const walk = fc.sample(
      fc.noBias(fc.tuple(fc.constantFrom(...Object.keys(moves)), fc.nat(999))),
      { seed, numRuns: MOVES },
    );
    await app.open();
    for (const [name, number] of walk) {
      await test.step(`${name} ${number}`, async () => {
        await moves[name](number);
        await page.evaluate(() => document.activeElement.blur());
        await checkAgreement(app, page);
      });
    }
  });
}
