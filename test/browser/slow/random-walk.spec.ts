import fc from 'fast-check';
import { checkAgreement } from '../agreement.ts';
import { expect, pointIn, ready, test } from '../app.ts';

const MOVES = 150;
/** A stall that a user would notice, with room for a busy machine. The benchmark has the real target. */
const LONG_TASK_MS = 500;

/** The lengths of the long tasks that follow the page's first paint, through every reload. */
async function watchLongTasks(page) {
  const found = [];
  await page.exposeFunction('noteLongTask', (duration) => found.push(duration));
  await page.addInitScript((limit) => {
    new PerformanceObserver((list) => {
      const [paint] = performance.getEntriesByName('first-contentful-paint');
      for (const { startTime, duration } of list.getEntries())
        if (duration > limit && startTime > paint?.startTime) window.noteLongTask(duration);
    }).observe({ type: 'longtask', buffered: true });
  }, LONG_TASK_MS);
  return found;
}

const pick = (choices, number) => choices[number % choices.length];

function movesOn(app, page) {
  const ifShown = (locator, act) => async (number) => (await locator.count()) && act(number);
  const key =
    (...keys) =>
    (number) =>
      page.keyboard.press(pick(keys, number));
  const select = (label, values) =>
    ifShown(app.field(label), (number) => app.field(label).selectOption(pick(values, number)));
  // Not a real click, since what is picked may lie under the player on a small screen.
  const clickOne = (locator) => (number) =>
    locator.evaluateAll((all, number) => all[number % all.length]?.click(), number);
  const buttons = (name) => page.getByRole('button', { name });
  // The first entry is the app's own, so the walk never goes back out of it.
  const traverse = (direction, isPossible) => () =>
    page.evaluate(
      async ([direction, isPossible]) => {
        if (window.navigation[isPossible]) await window.navigation[direction]().finished;
      },
      [direction, isPossible],
    );
  let views = 0;
  return {
    step: key('ArrowRight', 'ArrowLeft', 'PageDown', 'PageUp'),
    jump: key('p', 'Shift+P', 'b', 'Shift+B', 'Shift+S', 'Home'),
    look: key('+', '-', '0', 'f', 'h', 'a', ']', ']', '['),
    // In turn, so that a short walk comes to them all.
    view: () => key('2', '3', '4', '1', '1')(views++),
    async mode(number) {
      await page.keyboard.press('1');
      await app.mode(pick(['Watch', 'Predict', 'By hand'], number));
    },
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
    breakpoint: clickOne(page.locator('.line.possible')),
    square: clickOne(page.getByRole('gridcell')),
    button: clickOne(
      buttons(
        /^(Solution \d|Show me|It is safe|Nowhere|Next question|Go to the question|Ask from|Start again|Can it be|Let the solver|An empty board|A block|A queen)/,
      ),
    ),
    size: ifShown(app.field('Board size'), (number) =>
      app.enter('Board size', pick([1, 2, 4, 5, 6, 8, 9, 11, 15, 17], number)),
    ),
    strategy: select('Strategy', [
      'backtrack',
      'filter',
      'brute',
      'forward',
      'fewest',
      'backjump',
      'arc',
      'least',
      'minconflicts',
    ]),
    goal: ifShown(
      page.getByRole('option', { name: 'All solutions' }),
      select('Goal', ['all', 'all', 'first']),
    ),
    resize: (number) => page.setViewportSize({ width: 360 + number, height: 500 + (number % 400) }),
    back: traverse('back', 'canGoBack'),
    forward: traverse('forward', 'canGoForward'),
    reload: () => page.reload().then(() => ready(page)),
  };
}

for (const seed of [1848, 1850]) {
  test(`every view and mode agrees with the generator on a random walk, seed ${seed}`, async ({
    app,
    page,
  }) => {
    test.slow();
    const longTasks = await watchLongTasks(page);
    const moves = movesOn(app, page);
    const walk = fc.sample(
      fc.noBias(fc.tuple(fc.constantFrom(...Object.keys(moves)), fc.nat(999))),
      { seed, numRuns: MOVES },
    );
    const visited = new Set();
    await app.open();
    for (const [name, number] of walk) {
      await test.step(`${name} ${number}`, async () => {
        await moves[name](number);
        await page.evaluate(() => document.activeElement.blur());
        visited.add(await checkAgreement(app, page));
        expect(longTasks).toEqual([]);
      });
    }
    expect([...visited].sort()).toEqual([
      'compare',
      'hand',
      'lab',
      'predict',
      'solutions',
      'watch',
    ]);
  });
}

test('the walk would notice a freeze', async ({ app, page }) => {
  const longTasks = await watchLongTasks(page);
  await app.open();
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
  await page.evaluate((limit) => {
    setTimeout(() => {
      for (const end = performance.now() + limit + 100; performance.now() < end;);
    });
  }, LONG_TASK_MS);
  await expect.poll(() => longTasks).toHaveLength(1);
});
