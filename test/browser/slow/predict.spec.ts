import { strategies } from '../../../dist/node/index.js';
import { expect, pointIn, test } from '../app.ts';
import { markedSquares } from '../pixels.ts';

const NEXT = 'Next question (Space)';

/** Sweeps the pointer over the top left of the tree, where its first nodes are. */
async function findsCard(page, tree) {
  for (const down of [0.1, 0.3])
    for (let across = 0.1; across < 0.7; across += 0.03) {
      await page.mouse.move(...(await pointIn(tree, across, down)));
      if (await page.locator('.tip').count()) return true;
    }
  return false;
}

test('Predict hides the future, asks, explains and keeps the score', async ({ app, page }) => {
  await app.open('n=4&mode=predict&step=10');
  await expect(page.getByText('of 94')).toHaveCount(0);
  await page.keyboard.press('End');
  await app.isAt(10);
  await expect(app.status).toContainText('Which queen is removed?');
  await app.cell(3, 3).click();
  await expect(app.status).toContainText('Pick a square with a queen on it.');
  await app.cell(1, 2).click();
  await expect(app.status).toContainText('Right. Where does row 1’s loop resume?');
  await app.cell(1, 0).click();
  await expect(app.status).toContainText(/Not row 1, column 0\..*resumes at column 3/);
  await app.press(NEXT);
  await expect(app.status).toContainText('Is row 2, column 0 safe?');
  await app.cell(0, 0).click();
  await expect(page.getByText('Score 2 of 3')).toBeVisible();
  await app.mode('Watch');
  await app.mode('Predict');
  await expect(page.getByText('Score 2 of 3')).toBeVisible();
});

// The questions that show the options, or a row, are in constraints.spec.ts.
for (const { id } of strategies.filter(({ id }) => !/^(arc|least|minconflicts)$/.test(id))) {
  test(`${id}: nothing marks the answer while a question is open`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.open(`n=4&strategy=${id}&mode=predict`);
    await page.keyboard.press('a');
    const labels = page.getByRole('region', { name: 'Board' }).locator('.board svg text');
    for (let questions = 0; questions < 8; questions++) {
      await expect(app.button('Show me').or(app.button('Go to the question'))).toBeVisible();
      await page.keyboard.press('End');
      await expect(app.button('Show me')).toBeVisible();
      const asksOfSquare = /^Is .* safe\?/.test((await app.status.innerText()).trim());
      const shown = await page
        .getByRole('gridcell', { name: /, (queen|in question)$/ })
        .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel.match(/\d/g).map(Number)));
      expect(await markedSquares(page)).toEqual(shown);
      expect(await markedSquares(page, 'ink')).toEqual(await app.queens());
      await expect(labels).toHaveCount(8);
      await expect(
        page.getByRole('gridcell', { name: /^row \d, column \d(, queen)?$/ }),
      ).toHaveCount(asksOfSquare ? 15 : 16);
      await expect(page.getByRole('group', { name: 'Calls' })).toHaveCount(0);
      await expect(page.locator('[aria-current=step]')).toHaveCount(0);
      await app.tree.focus();
      await expect(page.getByText('The nodes are hidden')).toHaveCount(1);
      await app.tree.blur();
      const hovers = questions === 3;
      if (hovers) expect(await findsCard(page, app.tree)).toBe(false);
      await app.press('Show me');
      if (hovers) expect(await findsCard(page, app.tree)).toBe(true);
      await app.press(NEXT);
    }
  });
}

test('questions are asked from wherever the playhead is, and can start again', async ({
  app,
  page,
}) => {
  await app.open('n=4&step=94');
  await app.mode('Predict');
  await expect(page.getByText('No more questions.')).toBeVisible();
  await page.keyboard.press('Home');
  await app.press('Play');
  await expect(app.button('Show me')).toBeVisible();
  expect(await app.step()).toBeLessThan(10);

  await app.open('n=4&step=94&mode=predict');
  await page.reload();
  await app.enter('Step number', 50);
  await app.press('Ask from here');
  await expect(app.button('Show me')).toBeVisible();
  expect(Math.abs((await app.step()) - 55)).toBeLessThanOrEqual(5);

  await app.open('n=4&step=94&mode=predict');
  await app.press('Start again');
  await expect(app.button('Show me')).toBeVisible();
  expect(await app.step()).toBeLessThan(10);
});

test('a double click is one answer, and Show me gives no verdict', async ({ app, page }) => {
  await app.open('n=4&mode=predict&step=10');
  await app.cell(1, 2).dblclick();
  await expect(app.status).toContainText('Right. Where does');
  await app.button('Show me').dblclick();
  await expect(app.status).toHaveText(/^\s*Row 2 has no safe square/);
  await expect(page.getByText('Score 1 of 1')).toBeVisible();
});

test('picking the square in question says that it is safe', async ({ app, page }) => {
  await app.open('n=4&mode=predict&step=14');
  await page.getByRole('gridcell', { name: 'in question' }).click();
  await expect(app.status).toContainText('Right. Row 2, column 1 is safe');
});

test('a clicker shows the answer, and then goes on', async ({ app, page }) => {
  await app.open('n=4&mode=predict&step=10');
  await app.isAt(10);
  await page.keyboard.press('PageDown');
  await expect(app.status).toContainText('Where does row 1’s loop resume?');
  await page.keyboard.press('PageDown');
  await expect(app.status).toContainText('is removed; row 1’s loop resumes');
  await page.keyboard.press('PageDown');
  await expect(app.status).toContainText('Is row 2, column 0 safe?');
});

test('a jump at a question stays, and says why', async ({ app }) => {
  await app.open('n=4&mode=predict&step=4');
  await app.press('Next solution');
  await expect(app.alert).toContainText('no jump goes past a question');
  await app.isAt(4);
});

for (const [layout, width, height] of [
  ['page', 375, 667],
  ['present', 375, 667],
  ['embed', 375, 560],
  ['page', 667, 375],
]) {
  test(`${layout} at ${width} × ${height}: the board, the question and its buttons show together`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.open(`mode=predict&step=4&layout=${layout}`);
    const { y: playerTop } = await app.button('Step forward').boundingBox();
    for (const part of [page.getByRole('grid'), app.status, app.button('Show me')]) {
      const box = await part.boundingBox();
      expect(box.y + box.height).toBeLessThan(playerTop);
    }
    await expect(app.button('Step forward')).toBeInViewport();
  });
}

test('the worksheet, with its key, is not offered in Predict', async ({ app, page }) => {
  const preview = page.getByTitle('Worksheet preview');
  await app.open('n=4&mode=predict&step=10');
  await app.press('Step back');
  await app.press('Share');
  await app.press('Worksheet');
  await expect(page.getByText('would give away the answers')).toBeVisible();
  await expect(preview).toHaveCount(0);
  await app.press('Close');
  await app.mode('Watch');
  await app.press('Share');
  await expect(preview).toBeVisible();
});
