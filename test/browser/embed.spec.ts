import { embedIn, expect, test } from './app.ts';

const frameOf = (url, link) =>
  `<iframe src="${url}#layout=embed&${link}" width="100%" height="560"></iframe>`;

test('an embed keeps to its panels and steps, in a frame with no storage', async ({
  app,
  page,
  url,
}) => {
  await app.open('n=15');
  await app.press('Share');
  await app.press('Embed');
  await page.getByRole('checkbox', { name: 'Tree' }).uncheck();
  await page.getByLabel('First step').fill('900000000');
  await page.getByLabel('Last step').fill('900000010');
  const snippet = await page.getByLabel('Embed snippet').inputValue();
  const embed = await embedIn(
    page,
    url,
    snippet.replace('<iframe', '<iframe sandbox="allow-scripts"'),
  );
  await embed.isAt(900_000_000);
  await embed.press('Go to end');
  await embed.isAt(900_000_010);
  await expect(embed.tree).toHaveCount(0);
});

test('after a click the keys work, and none leads out of the range or the puzzle', async ({
  app,
  page,
  url,
}) => {
  await app.open('step=7');
  const embed = await embedIn(page, url, frameOf(url, 'n=6&from=100&to=150'));
  const frame = page.frameLocator('iframe');
  const entries = await page.evaluate(() => history.length);
  await embed.press('Step forward');
  await page.keyboard.press('ArrowRight');
  await embed.isAt(102);
  await page.keyboard.press('Space');
  await embed.press('Pause');
  for (const key of ['n', 'Shift+N', '2', '3', 'l', 'Shift+F', 'Escape']) {
    for (const pressed of ['Home', key, 'ArrowRight']) await page.keyboard.press(pressed);
    await embed.isAt(101);
    await expect(frame.getByRole('gridcell')).toHaveCount(36);
    await expect(frame.locator('html')).toHaveAttribute('data-layout', 'embed');
  }
  await page.keyboard.press('s');
  await expect(embed.alert).toContainText('only steps 100 to 150 are shown');
  await embed.enter('Step number', 151);
  await expect(embed.alert).toContainText('from 100 to 150');
  await page.keyboard.press('End');
  await embed.isAt(150);
  await page.keyboard.press('?');
  await expect(embed.button('Close')).toBeVisible();
  for (const name of ['Take the tour', 'Show all steps'])
    await expect(embed.button(name)).toHaveCount(0);
  expect(await page.evaluate(() => [scrollY, history.length])).toEqual([0, entries]);
});

test('a tile in an embedded Solutions has a way back', async ({ page, url }) => {
  const embed = await embedIn(page, url, frameOf(url, 'view=solutions&n=6'));
  await embed.tile(2).click();
  await expect(embed.status).toContainText('Solution 2');
  await embed.press('Back to where you began');
  await expect(embed.tile(2)).toBeVisible();
  await expect(embed.button('Back to where you began')).toHaveCount(0);
});

test('an embedded position holds still under the first pick, and can be had back', async ({
  page,
  url,
}) => {
  const embed = await embedIn(page, url, frameOf(url, 'n=4&mode=hand&given=0.1'));
  const box = await embed.cell(1, 3).boundingBox();
  await embed.cell(1, 3).click();
  await expect.poll(embed.queens).toHaveLength(2);
  expect(await embed.cell(1, 3).boundingBox()).toEqual(box);
  await embed.press('Back to where you began');
  await expect.poll(embed.queens).toEqual([[0, 1]]);
});

test('all five panels fit a narrow column', async ({ app, page, url }) => {
  await page.setViewportSize({ width: 1280, height: 1000 });
  await app.open('n=6&step=100');
  for (const name of ['Share', 'Embed']) await app.press(name);
  for (const name of ['Code', 'Stack']) await page.getByRole('checkbox', { name }).check();
  const embed = await embedIn(page, url, await app.field('Embed snippet').inputValue());
  const frame = page.frameLocator('iframe');
  for (const part of [embed.tree, embed.status, embed.timeline, frame.getByRole('grid')])
    await expect(part).toBeInViewport({ ratio: 1 });
  for (const code of (await frame.locator('.line code').all()).slice(0, 8))
    await expect(code).toBeInViewport({ ratio: 1 });
});
