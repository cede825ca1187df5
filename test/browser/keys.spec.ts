import { expect, pointIn, test } from './app.ts';

test('the keys go back to playback after a choice or a box', async ({ app, page }) => {
  await app.open('n=6');
  await app.field('Strategy').focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await app.hasLink('n=6&strategy=filter&step=1');
  for (const use of [
    () => app.enter('Step number', 20),
    () => app.enter('Board size', 7),
    () => app.press('Show a shorter stretch'),
    () => page.getByRole('slider', { name: 'Speed' }).click({ position: { x: 30, y: 10 } }),
  ]) {
    await use();
    await page.keyboard.press('Space');
    await app.press('Pause');
  }
});

test('a button that the keyboard has reached keeps Space', async ({ app, page }) => {
  await app.open('n=4');
  await app.button('Step forward').focus();
  await page.keyboard.press('Space');
  await app.isAt(1);
  await expect(app.button('Play')).toBeVisible();
});

test('a button that was clicked earlier keeps Space once Tab has reached it', async ({
  app,
  page,
}) => {
  await app.open('n=4');
  await app.press('Step forward');
  await page.keyboard.press('Tab');
  await app.button('Step forward').focus();
  await page.keyboard.press('Space');
  await app.isAt(2);
  await expect(app.button('Play')).toBeVisible();
});

test('the listing scrolls by keyboard', async ({ app, page }) => {
  await app.open('strategy=forward&code=typescript');
  const listing = page.getByRole('group', { name: 'Listing' });
  const scrolled = () => listing.evaluate((box) => box.scrollTop);
  const before = await scrolled();
  await listing.press('ArrowDown');
  await expect.poll(scrolled).toBeGreaterThan(before);
  await app.isAt(0);
});

test('the menu of jumps closes on its result', async ({ app }) => {
  await app.open('n=4');
  await app.press('More jumps');
  await app.press('Next backtrack');
  await app.isAt(11);
  await expect(app.button('Next backtrack')).toBeHidden();
  await app.press('More jumps');
  await app.enter('Go to solution', 2);
  await app.isAt(60);
  await expect(app.button('Next backtrack')).toBeHidden();
});

test('a notch of the wheel zooms as far with Ctrl as without', async ({ app, page }) => {
  await app.open('n=8&lens=off');
  const widthAfterNotch = async () => {
    await page.mouse.move(...(await pointIn(app.tree, 0.5)));
    await page.mouse.wheel(0, -120);
    const { width } = await page.locator('.minimap .window').boundingBox();
    await app.press('Fit the whole tree');
    await expect(page.locator('.minimap')).toHaveCount(0);
    return width;
  };
  const plain = await widthAfterNotch();
  await page.keyboard.down('Control');
  expect(await widthAfterNotch()).toBeCloseTo(plain, 0);
});

test('in Present, Escape closes a dialog first', async ({ app, page }) => {
  await app.open('n=4');
  await app.press('Present');
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  // The second is what Escape does in a browser that keeps the key for itself.
  for (const escape of [
    () => page.keyboard.press('Escape'),
    () => page.waitForTimeout(1100).then(() => page.evaluate(() => document.exitFullscreen())),
  ]) {
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog')).toBeVisible();
    await escape();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await app.hasLink('n=4&layout=present');
  }
  await page.keyboard.press('Escape');
  await app.hasLink('n=4');
});

test('keys pressed straight after a dialog closes are not lost', async ({ app, page }) => {
  await app.open('n=4');
  await app.press('Help');
  await page.getByRole('dialog').evaluate(async (dialog) => {
    const closed = new Promise((resolve) => dialog.addEventListener('close', resolve));
    dialog.requestClose();
    await Promise.resolve();
    for (const key of ['ArrowRight', '?'])
      window.dispatchEvent(new KeyboardEvent('keydown', { key }));
    await closed;
  });
  await app.isAt(1);
  await expect(page.getByRole('dialog')).toBeVisible();
});
