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
  for (let n = 1; n <= 6; n++) await page.keyboard.press('ArrowRight');
  await expect(chart.locator('.tip')).toContainText('171 checks');
  expect(String(await app.download('Download Growth with n as SVG'))).toContain('>n!</text>');
  expect(String((await app.download('Download Growth with n as PNG')).subarray(1, 4))).toBe('PNG');
});

test('races, or keeps every search at the same fraction', async ({ app, page }) => {
  await app.open('view=compare&sizes=8,4&at=9962');
  await expect(panel(page, 1)).not.toContainText('finished');
  await expect(panel(page, 2)).toContainText('finished 1st');
  await app.press('Same fraction');
  await app.press('One scale');
  await expect(panel(page, 2)).toContainText('47 steps');
  await app.hasLink('view=compare&scale=shared&pace=fraction&at=9962&sizes=8,4');
});

test('searches are added, changed and removed', async ({ app, page }) => {
  await app.open('view=compare&sizes=4,12');
  await app.press('Add a search');
  await panel(page, 3).getByRole('button').click();
  await page.getByLabel('Strategy').selectOption('brute');
  await expect(app.alert).toContainText('n ≤ 11');
  await page.getByLabel('Strategy').selectOption('fewest');
  await page.keyboard.press('Escape');
  await panel(page, 2).getByRole('button').click();
  await app.press('Remove');
  await app.hasLink('view=compare&searches=4.backtrack.all,13.fewest.all');
  await expect(panel(page, 2)).toContainText('73,712 solutions');
});

test('a click on a node opens it in Explore, and Back returns', async ({ app, page }) => {
  await app.open('view=compare&at=50');
  await page.mouse.click(...(await pointIn(panel(page, 1).locator('canvas'), 0.17, 0.3)));
  await app.hasLink('n=4&step=2');
  await page.goBack();
  await expect(panel(page, 4)).toContainText('50 steps');
});
