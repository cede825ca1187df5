import { expect, pointIn, test, watchWorkers } from '../app.ts';

test('n = 18 can be stepped while it is counted, and a change of size cancels the count', async ({
  app,
  page,
}) => {
  await watchWorkers(page);
  await app.open('n=18');
  await app.press('Step forward');
  await app.isAt(1);
  await expect(page.getByText(/counting, \d+ (s|min) left/)).toBeVisible();
  await app.enter('Board size', 16);
  await expect(app.timeline).toHaveAttribute('max', '20319837772');
  const sent = await page.evaluate(() => window.sent);
  expect(new Set(sent.slice(sent.indexOf('countPart 16')))).toEqual(new Set(['countPart 16']));
});

test('any solution and any single step of n = 16 can be reached', async ({ app, page }) => {
  await app.open('n=16');
  await app.press('More jumps');
  await app.enter('Go to solution', '14,772,512');
  await expect(app.status).toContainText('Solution 14,772,512');
  await app.enter('Step number', '10000000000');
  for (let zooms = 0; zooms < 9; zooms++) await app.press('Show a shorter stretch');
  await page.mouse.click(...(await pointIn(app.timeline, 0.5 + 1 / 24)));
  await app.isAt(10_000_000_001);
});

test('the tree zooms from the overview down to single nodes', async ({ app, page }) => {
  await app.open('n=16&step=10000000000');
  await app.isAt(10_000_000_000);
  await app.counted();
  for (let zooms = 0; zooms < 30; zooms++) await page.keyboard.press('+');
  await expect(page.getByTitle('The whole tree.')).toBeVisible();
  await app.tree.focus();
  await expect(page.locator('.tip')).toContainText(/steps 9,999,999,\d{3} to 10,000,000,\d{3}/);
});

test('a worker that fails gives a message and a retry', async ({ app, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    let tasks = 0;
    Worker.prototype.postMessage = function (...task) {
      if (++tasks === 2 * navigator.hardwareConcurrency + 3)
        setTimeout(() => this.dispatchEvent(new ErrorEvent('error')));
      else postMessage.apply(this, task);
    };
  });
  await app.open('n=16');
  await expect(app.alert).toContainText('Counting stopped');
  await app.press('Retry');
  await app.counted();
  await page.keyboard.press('End');
  await expect(app.status).toContainText('14,772,512 solutions');
});

test('a large board gets all its cells, and keeps the focus through a change of size', async ({
  app,
  page,
}) => {
  await app.open('n=12&mode=hand');
  await app.cell(9, 3).focus();
  await page.evaluate(() => (location.hash = 'n=32&goal=first&mode=hand'));
  await expect(page.getByRole('gridcell')).toHaveCount(32 * 32);
  await expect(app.cell(9, 3)).toBeFocused();
});
