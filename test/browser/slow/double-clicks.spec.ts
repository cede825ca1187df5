import { expect, pointIn, test } from '../app.ts';

/** As slow as a person, so that the page has changed by the second click. */
async function doubleClick(page, point) {
  await page.mouse.move(...point);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.waitForTimeout(250);
  }
}

test('a pasted board is not cleared by the button under the dialog', async ({ app, page }) => {
  await app.open('mode=hand');
  await app.press('Paste or open a board');
  await app.field('Board text').fill('[1, 3, 0, 2]');
  await doubleClick(page, await pointIn(app.button('Use this board'), 0.5));
  expect(await app.queens()).toHaveLength(4);
});

test('a tile opens its solution, whether the tree or the timeline takes its place', async ({
  app,
  page,
}) => {
  for (const part of [app.tree, app.timeline]) {
    await app.open('n=10');
    const point = await pointIn(part, 0.2);
    await app.view('Solutions');
    await expect(app.tile(22)).toBeVisible();
    const label = await page.evaluate(
      ([x, y]) => document.elementFromPoint(x, y).closest('button').ariaLabel,
      point,
    );
    await doubleClick(page, point);
    await expect(app.status).toContainText(label.split(',')[0]);
  }
});

test('a dialog stays open', async ({ app, page }) => {
  await app.open('n=4');
  await doubleClick(page, await pointIn(app.button('Help'), 0.5));
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a button that stays in its place takes both clicks', async ({ app, page }) => {
  await app.open('n=4');
  await doubleClick(page, await pointIn(app.button('Step forward'), 0.5));
  await app.isAt(2);
});
