import { AxeBuilder } from '@axe-core/playwright';
import { expect, pointIn, test } from '../app.ts';

/** Each is a link, and then the buttons to press. */
const SCREENS = [
  ['step=1091'],
  ['n=4&step=11&strategy=filter', 'More jumps'],
  ['n=4&step=6&strategy=forward', 'Pseudocode: language, copy and breakpoints'],
  ['n=4&step=39', 'Panels and settings'],
  ['n=0&step=1', 'All the counters'],
  [
    'strategy=backjump&step=787&code=python&panels=board,tree,words,code,stack,found',
    'View of the tree',
  ],
  ['n=6&step=700&stepping=lines&code=java&attack=sets&panels=board,words,code,stack,found'],
  ['n=4&step=10&mode=predict'],
  ['n=4&step=1&layout=present&panels=board,tree,words,code,stack'],
  ['n=4&layout=embed'],
  ['n=4&step=94&levels=1'],
  ['view=compare&layout=present'],
  [''],
  ['n=4&mode=hand&given=0.1', 'Can it be completed?'],
  ['n=4&mode=hand', 'Paste or open a board', 'Use this board'],
  ['n=4&from=10&to=30&step=12'],
  ['n=4', 'Help'],
  ['n=4', 'Share'],
  ...['Embed', 'Figure', 'GIF', 'Worksheet', 'Offline copy'].map((tab) => ['n=4', 'Share', tab]),
  ['view=compare&layout=present', 'Questions'],
  ['view=compare&scale=overlay&searches=6.backtrack.all,6.forward.all,6.arc.all'],
  ['view=compare&scale=nested'],
  ['n=6&strategy=arc&step=6'],
  ['strategy=minconflicts&step=4'],
  ['view=compare&scale=shared&sizes=4,5', 'n = 4 Backtracking'],
  ['view=solutions'],
  ['view=homework'],
  ['view=homework&homework=1.count.5.backtrack.1'],
  ['view=solutions&n=6&group=symmetry'],
  ['view=solutions&n=3'],
  ['', 'Take the tour', 'Next stop'],
  // Once the tour has been taken, the first screen offers these in its place.
  ['', 'Lessons'],
  ['', 'Lessons', 'Adapt: The tour'],
];

async function onEveryScreen(app, page, check) {
  // Playwright's own "networkidle" may never come once the worksheet's frame is in the page.
  const loading = new Set();
  page.on('request', (request) => request.url().endsWith('.js') && loading.add(request));
  page.on('requestfinished', (request) => loading.delete(request));
  for (const [link, ...buttons] of SCREENS) {
    await page.goto('about:blank');
    loading.clear();
    await app.open(link);
    for (const name of buttons) await app.press(name);
    await expect(page.locator('h2, [aria-label^="Search "] canvas').first()).toBeAttached();
    await expect.poll(() => loading.size).toBe(0);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await check([link, ...buttons].join(' > '));
  }
}

for (const [colorScheme, viewport] of [
  ['light', { width: 1280, height: 720 }],
  ['dark', { width: 1280, height: 720 }],
  ['light', { width: 360, height: 740 }],
]) {
  test(`no axe violation: ${colorScheme}, ${viewport.width} px`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await onEveryScreen(app, page, async (screen) => {
      // What has scrolled under the transport is not too small, only covered for now.
      await page.addStyleTag({ content: '[aria-label=Transport] { position: static !important }' });
      const axe = new AxeBuilder({ page }).options({ rules: { 'target-size': { enabled: true } } });
      const { violations } = await axe.analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) =>
            nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
          ),
          screen,
        )
        .toEqual([]);
    });
  });
}

// The second is 1280 × 720 at 200 % zoom.
for (const [width, height] of [
  [360, 740],
  [640, 360],
  [3840, 2160],
]) {
  test(`nothing scrolls sideways at ${width} × ${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await onEveryScreen(app, page, async (screen) => {
      const overflow = await page
        .locator('html, dialog')
        .evaluateAll((boxes) => Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)));
      expect.soft(overflow, screen).toBe(0);
    });
  });
}

test('with reduced motion, a step is one change of picture', async ({ app, page }) => {
  const picturesAfterStep = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto('about:blank');
    await app.open('n=6&step=1');
    await page.waitForTimeout(1000);
    return app.button('Step forward').evaluate(async (button) => {
      const canvases = ['Board', 'Search tree'].map((name) =>
        document.querySelector(`section[aria-label="${name}"] canvas`),
      );
      const seen = canvases.map(() => new Set());
      button.click();
      await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < 5; frame++) {
        await new Promise(requestAnimationFrame);
        canvases.forEach((canvas, at) => seen[at].add(canvas.toDataURL()));
      }
      return seen.map(({ size }) => size > 1);
    });
  };
  expect(await picturesAfterStep('reduce')).toEqual([false, false]);
  expect(await picturesAfterStep('no-preference')).toEqual([true, true]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a tap places a queen, and a pinch zooms the tree', async ({ app, page, context }) => {
    await app.open('mode=hand');
    await app.cell(0, 3).tap();
    await app.mode('Watch');
    await app.hasLink('given=0.3');
    await app.tree.evaluate((tree) => tree.scrollIntoView());
    const [x, y] = await pointIn(app.tree, 0.5);
    const input = await context.newCDPSession(page);
    const touch = (type, apart) =>
      input.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [
          { x: x - apart, y },
          { x: x + apart, y },
        ],
      });
    await touch('touchStart', 20);
    for (const apart of [40, 70, 100]) await touch('touchMove', apart);
    await expect(page.getByTitle('The whole tree.')).toBeVisible();
  });
});
