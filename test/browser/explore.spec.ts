import { expect, pointIn, test } from './app.ts';

test('plays, pauses, steps both ways and plays in reverse', async ({ app }) => {
  await app.open();
  await expect(app.timeline).toHaveAttribute('max', '19924');
  await app.press('Play');
  await expect.poll(app.step).toBeGreaterThan(3);
  await expect(app.status).toHaveAttribute('aria-live', 'off');
  await app.press('Pause');
  const step = await app.step();
  await app.press('Step forward');
  await app.isAt(step + 1);
  await app.press('Step back');
  await app.isAt(step);
  await expect(app.status).toHaveAttribute('aria-live', 'polite');
  await app.press('Reverse');
  await app.isAt(0);
  await expect(app.button('Play')).toBeVisible();
});

test('at top speed it plays to the end, without flooding history', async ({ app, page }) => {
  await app.open();
  const entries = await page.evaluate(() => history.length);
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await app.press('Play');
  await expect(app.status).toContainText('92 solutions');
  await app.hasLink('step=19924');
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('scrubs by mouse, and a reload opens the same moment', async ({ app, page }) => {
  await app.open();
  await page.mouse.move(...(await pointIn(app.timeline, 0.9)));
  await page.mouse.down();
  await page.mouse.move(...(await pointIn(app.timeline, 0.25)), { steps: 60 });
  await page.mouse.up();
  // The slider holds the browser's own rough value until a task after the drag.
  await expect.poll(async () => Math.abs((await app.step()) - 19924 / 4)).toBeLessThan(30);
  const [step, queens] = [await app.step(), await app.queens()];
  await app.hasLink(`step=${step}`);
  await page.reload();
  await app.isAt(step);
  expect(await app.queens()).toEqual(queens);
});

test('the size can change while playing, and a refused one changes nothing', async ({
  app,
  page,
}) => {
  await app.open('step=500');
  await app.press('Play');
  await app.enter('Board size', 4);
  await expect(app.timeline).toHaveAttribute('max', '94');
  await expect(page.getByRole('gridcell')).toHaveCount(16);
  await app.hasLink('n=4');
  await app.enter('Board size', 20);
  await expect(app.alert).toContainText('n ≤ 18');
  await expect(page.getByRole('spinbutton', { name: 'Board size' })).toHaveValue('4');
  await app.press('Stop at the first solution');
  await app.hasLink('n=20&goal=first');
});

test('keys jump between events', async ({ app, page }) => {
  await app.open('n=4');
  const keys = {
    p: 2,
    ArrowRight: 3,
    PageDown: 4,
    b: 11,
    'Shift+P': 6,
    o: 11,
    u: 25,
    s: 39,
    End: 94,
    'Shift+S': 60,
    Home: 0,
  };
  for (const [key, step] of Object.entries(keys)) {
    await page.keyboard.press(key);
    await app.isAt(step);
  }
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Help' })).toContainText('Step out of the call');
});

test('the code’s line is lit, and a click on one stops playback there', async ({ app, page }) => {
  await app.open('n=4&step=2&code=python');
  await expect(page.locator('[aria-current=step]')).toHaveText('queens[row] = col');
  await page.getByText('del queens[row]').click();
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await app.press('Play');
  await expect(app.button('Play')).toBeVisible();
  await app.isAt(11);
});

test('hovering over a node tells of it, and a click goes there', async ({ app, page }) => {
  await app.open('n=4');
  const node = await pointIn(app.tree, 0.22, 0.3);
  await page.mouse.move(...node);
  await expect(page.locator('.tip')).toContainText('steps 2 to 25');
  await page.mouse.click(...node);
  await app.isAt(2);
});

test('the keyboard walks the tree, and each node is spoken', async ({ app, page }) => {
  await app.open('n=4');
  const spoken = page.getByRole('region', { name: 'Search tree' }).locator('[aria-live]');
  await app.tree.focus();
  for (const [key, words] of [
    ['ArrowUp', 'No parent'],
    ['ArrowDown', 'Queen at row 0, column 0'],
    ['ArrowDown', 'A dead end'],
    ['ArrowRight', 'Queen at row 1, column 3'],
  ]) {
    await page.keyboard.press(key);
    await expect(spoken).toContainText(words);
  }
  await page.keyboard.press('Enter');
  await app.isAt(13);
});

test('settings are kept, and conventions go into the link', async ({ app, page }) => {
  await app.open('n=4&step=2');
  await app.press('Panels and settings');
  await page.getByLabel('Theme').selectOption('dark');
  await page.getByLabel('Numbering').selectOption('chess');
  await page.getByLabel('First row').selectOption('bottom');
  await app.hasLink('n=4&step=2&numbering=chess&origin=bottom');
  await page.reload();
  await expect(page.getByRole('gridcell', { name: 'a1, queen' })).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('a click inside a helper stops at each step that calls it', async ({ app, page }) => {
  await app.open('n=4&step=2&code=python');
  await page.getByText('return False').first().click();
  for (const step of [3, 4]) {
    await app.press('Play');
    await expect(app.status).toContainText('at a breakpoint');
    await app.isAt(step);
  }
});

test('a jump with nowhere to go stays, and says why until the next move', async ({ app, page }) => {
  for (const [step, key, says] of [
    [60, 's', 'no later solution'],
    [20, 'Shift+S', 'no earlier solution'],
  ]) {
    await app.open(`n=4&step=${step}`);
    await app.isAt(step);
    await page.keyboard.press(key);
    await expect(app.alert).toContainText(says);
    await app.isAt(step);
    await page.keyboard.press('ArrowRight');
    await expect(app.alert).toHaveCount(0);
  }
});

test('a zoom out of the lens keeps the node under the pointer', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('step=300');
  const card = page.getByText(/steps [\d,]+ to [\d,]+/i);
  await app.counted();
  await page.mouse.move(...(await pointIn(app.tree, 0.6, 0.39)));
  await expect(card).toHaveText('Depth 3, steps 615 to 744');
  for (let notch = 0; notch < 3; notch++) await page.mouse.wheel(0, -100);
  await page.waitForSelector('.minimap');
  await expect(card).toHaveText('Depth 3, steps 615 to 744');
});
