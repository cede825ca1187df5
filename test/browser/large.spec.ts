import { expect, pointIn, test } from './app.ts';

test('n = 18 can be stepped while it is counted, and a change of size cancels the count', async ({
  app,
  page,
}) => {
  await app.open('n=18');
  await app.press('Step forward');
  await app.isAt(1);
  await expect(page.getByText(/counting, \d+ (s|min) left/)).toBeVisible();
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.sizesSent = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      window.sizesSent.push(message.argumentList[0].value.n);
      postMessage.call(this, message, ...rest);
    };
  });
  await app.enter('Board size', 16);
  await expect(app.timeline).toHaveAttribute('max', '20319837772');
  const sizes = await page.evaluate(() => window.sizesSent);
  expect(new Set(sizes.slice(sizes.indexOf(16)))).toEqual(new Set([16]));
});

test('any solution and any single step of n = 16 can be reached', async ({ app, page }) => {
  await app.open('n=16');
  await app.press('More jumps');
  await app.enter('Go to solution', '14,772,512');
  await expect(app.status).toContainText('Solution 14,772,512');
  await page.keyboard.press('Escape');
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
    const Working = Worker;
    window.Worker = class extends Working {
      constructor(script, options) {
        super(window.mended ? script : 'data:text/javascript,throw new Error()', options);
      }
    };
  });
  await app.open('n=15');
  await expect(app.alert).toContainText('Counting stopped');
  await page.evaluate(() => (window.mended = true));
  await app.press('Retry');
  await app.counted();
  await page.keyboard.press('End');
  await expect(app.status).toContainText('2,279,184 solutions');
});
