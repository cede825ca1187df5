import { expect, test, watchWorkers } from '../app.ts';

const tasksSent = (page) => page.evaluate(() => window.sent.splice(0));

async function expectIdle(page) {
  await tasksSent(page);
  await page.waitForTimeout(600);
  expect(await tasksSent(page)).toEqual([]);
}

test.beforeEach(({ page }) => watchWorkers(page));

test('a breakpoint lies dormant in a strategy that has no such line', async ({ app, page }) => {
  await app.open();
  await page.getByText(/^\s*if isSafe/).click();
  const menu = page.getByRole('button', { name: 'copy and breakpoints' });
  await expect(menu).toContainText('1 ·');
  await app.field('Strategy').selectOption('forward');
  await app.enter('Board size', 14);
  await app.counted();
  await expect(menu).toHaveText('Pseudocode');
  await app.press('Step forward');
  await app.isAt(1);
  await app.press('Play');
  await expect.poll(app.step).toBeGreaterThan(3);
});

test('a count can be stopped and resumed', async ({ app, page }) => {
  await app.open('n=18');
  await app.press('Stop counting');
  await expectIdle(page);
  await app.press('Step forward');
  await app.isAt(1);
  await app.press('Resume counting');
  await expect.poll(() => tasksSent(page)).toContain('countPart 18');
});

test('a jump takes up a count that was stopped short of it', async ({ app }) => {
  await app.open('n=17');
  await app.press('Stop counting');
  await app.press('More jumps');
  await app.enter('Go to solution', 95_815_104);
  await expect(app.status).toContainText('Solution 95,815,104', { timeout: 120_000 });
});

test('a grouping ends when it is left, and is kept once finished', async ({ app, page }) => {
  await app.open('view=solutions&n=14');
  await expect(app.button('Stop grouping')).toBeVisible();
  await app.tile(1).click();
  await expectIdle(page);
  await page.goBack();
  await expect(page.getByTitle('row 0, column 0:')).toBeVisible({ timeout: 120_000 });
  await app.tile(1).click();
  await tasksSent(page);
  await page.goBack();
  await expect(page.getByTitle('row 0, column 0:')).toBeVisible();
  expect(await tasksSent(page)).toEqual([]);
});

test('a download can be stopped', async ({ app, page }) => {
  await app.open('view=solutions&n=18');
  await expect(app.tile(1)).toBeVisible();
  await app.press('Stop counting');
  await app.press('Download');
  await expect(app.button('Copy')).toBeDisabled();
  await app.press('Stop writing');
  await expectIdle(page);
  await app.press('Resume writing');
  await page.keyboard.press('1');
  await expect(app.alert).toContainText('not copied or saved');
});

test('a column with no free square is named in every view', async ({ app, page }) => {
  const blocked = Array.from({ length: 20 }, (_, row) => `${row}.3`).join();
  await app.open(`n=20&goal=first&mode=hand&blocked=${blocked}`);
  await app.press('Can it be completed?');
  await expect(app.status).toContainText('No: column 3 has no free square');
  expect(await tasksSent(page)).toEqual([]);
  await app.mode('Watch');
  await expect(app.status).toContainText('column 3 has no free square');
  await app.view('Solutions');
  await expect(app.status).toContainText('column 3 has no free square');
});

test('a hard completion shows its progress, and can be stopped', async ({ app, page }) => {
  // Two columns are free only in the same row.
  const blocked = [18, 19].flatMap((col) =>
    Array.from({ length: 19 }, (_, row) => `${row}.${col}`),
  );
  await app.open(`n=20&goal=first&mode=hand&blocked=${blocked}`);
  await app.press('Can it be completed?');
  await expect(page.getByText(/steps so far/)).toBeVisible();
  await app.press('Stop counting');
  await expectIdle(page);
});

test('reading a board can be stopped and resumed, and ends with its dialog', async ({
  app,
  page,
}) => {
  const holdReading = (held) => page.evaluate((held) => (window.held = held), held);
  await app.open('n=4&mode=hand');
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      if (!window.held) postMessage.apply(this, message);
    };
  });
  await holdReading(true);
  await app.press('Paste or open a board');
  await app.field('Board text').fill('[1, 3, 0, 2]');
  await app.press('Use this board');
  await expect.poll(() => page.workers()).toHaveLength(1);
  await app.press('Close');
  await expect.poll(() => page.workers()).toHaveLength(0);

  await app.press('Paste or open a board');
  await app.press('Use this board');
  await app.press('Stop reading');
  await expect.poll(() => page.workers()).toHaveLength(0);
  await app.hasLink('n=4&mode=hand');
  await holdReading(false);
  await app.press('Resume reading');
  await app.hasLink('n=4&mode=hand&given=0.1,1.3,2.0,3.2');
});

test('a file that is still loading is dropped by Back, and by closing its dialog', async ({
  app,
  page,
}) => {
  await app.open('n=5&mode=hand');
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = async function () {
      const bytes = await arrayBuffer.call(this);
      return new Promise((resolve) => (window.finishLoading = () => resolve(bytes)));
    };
  });
  await app.enter('Board size', 6);
  await app.press('Paste or open a board');
  const file = { name: 'board.txt', mimeType: 'text/plain', buffer: Buffer.from('1 3 0 2') };
  for (const leave of [() => page.goBack(), () => app.press('Close')]) {
    await page.evaluate(() => delete window.finishLoading);
    await app.field('Open a file').setInputFiles(file);
    await page.waitForFunction(() => window.finishLoading);
    await leave();
    await expect(app.field('Board size')).toHaveValue('5');
    await page.evaluate(() => window.finishLoading());
  }
  await app.press('Paste or open a board');
  await expect(app.field('Board text')).toHaveValue('');
  await app.hasLink('n=5&mode=hand');
});
