import { expect, pointIn, test } from './app.ts';

const panel = (page, number) => page.getByRole('group', { name: `Search ${number}` });

test('opens on four sizes, with charts and a table', async ({ app, page }) => {
  await app.open('view=compare');
  await expect(page.getByRole('group', { name: /^Search \d/ })).toContainText([
    'n = 4',
    'n = 5',
    'n = 6',
    'n = 8',
  ]);
  await expect(page.getByRole('row', { name: '8 × 8' })).toContainText('15,720');
  const csv = String(await app.download('Download CSV'));
  expect(csv).toContain('\n8,backtrack,all,19924,15720,');

  const chart = page.getByRole('region', { name: 'Work to the first solution' });
  await expect(chart.locator('text', { hasText: /^20$/ })).toBeVisible();
  await chart.getByRole('application').focus();
  // n = 2 and n = 3 have no first solution.
  for (const reading of [
    '1 check at board size 1',
    'at board size 4',
    'at board size 5',
    '171 checks',
  ]) {
    await page.keyboard.press('ArrowRight');
    await expect(chart.locator('.tip')).toContainText(reading);
  }
  expect(String(await app.download('Download Growth with n as SVG'))).toContain('>n!</text>');
  expect(String((await app.download('Download Growth with n as PNG')).subarray(1, 4))).toBe('PNG');
});

test('races, or keeps every search at the same fraction', async ({ app, page }) => {
  await app.open('view=compare&sizes=8,4&at=9962');
  await expect(panel(page, 1)).toContainText('9,962 steps');
  await expect(panel(page, 2)).toContainText('94 steps');
  await app.press('Same fraction');
  await app.press('One scale');
  await expect(panel(page, 2)).toContainText('47 steps');
  await app.hasLink('view=compare&scale=shared&pace=fraction&at=9962&sizes=8,4');
});

test('searches are added, changed and removed', async ({ app, page }) => {
  await app.open('view=compare&sizes=4,12');
  await app.press('Add a search');
  await panel(page, 3).getByTitle('Change this search').click();
  await page.getByLabel('Strategy').selectOption('brute');
  await expect(app.alert).toContainText('n ≤ 11');
  await page.getByLabel('Strategy').selectOption('fewest');
  await page.keyboard.press('Escape');
  await panel(page, 2).getByTitle('Change this search').click();
  await app.press('Remove');
  await app.hasLink('view=compare&searches=4.backtrack.all,13.fewest.all');
  await expect(panel(page, 2)).toContainText('73,712 solutions');
});

test('a click on a node opens it in Explore, and Back returns', async ({ app, page }) => {
  await app.open('view=compare&at=50');
  await page.mouse.click(...(await pointIn(panel(page, 1).locator('.tree canvas'), 0.17, 0.3)));
  await app.hasLink('n=4&step=2');
  await page.goBack();
  await expect(panel(page, 4)).toContainText('50 steps');
});

test('a node outside the range on show is opened all the same', async ({ app, page }) => {
  await app.open('n=6&step=120&from=100&to=150');
  await app.view('Compare');
  await page.mouse.move(...(await pointIn(panel(page, 3).locator('.tree canvas'), 0.915, 0.23)));
  await expect(page.locator('.tip')).toContainText('row 0, column 5');
  await page.mouse.down();
  await page.mouse.up();
  await app.hasLink('n=6&step=1027');
});

test('a table that is downloaded too soon says that it is unfinished', async ({ app, page }) => {
  await app.open('view=compare&sizes=8,18');
  const started = page.waitForEvent('download');
  await app.press('Download CSV');
  expect((await started).suggestedFilename()).toContain('unfinished');
  await expect(app.alert).toContainText(/unfinished: it has [01] of the 2 searches/);
});

test('a board with given queens is named, and is no rung in the growth', async ({ app, page }) => {
  await app.open('view=compare&given=3.3,4.1&sizes=6,8,9&numbering=chess');
  const row = (name) => page.getByRole('row', { name });
  await expect(row('8 × 8')).toContainText('Given: d5; b4.');
  await expect(row('9 × 9')).toContainText('those of n = 6');
  await expect(row('8 × 8')).not.toContainText('those of');
  expect(String(await app.download('Download CSV'))).toMatch(/\n8,.*,,,[\d.]+,"3.3,4.1",\n/);
});
