import { expect, pointIn, test } from './app.ts';

test('the menu groups nine strategies by family, with the textbook’s terms', async ({ app }) => {
  await app.open();
  const menu = app.field('Strategy');
  await expect(menu.locator('optgroup')).toHaveCount(3);
  await expect(menu.locator('option')).toHaveCount(9);
  await expect(menu.locator('optgroup[label*=domains] option')).toHaveText([
    /Forward/,
    /\(MRV\)/,
    /\(MAC\)/,
    /LCV\)/,
  ]);
});

test('a revision names its rows and its reason, and shows the queue', async ({ app, page }) => {
  await app.open('n=6&strategy=arc&step=5');
  const queue = page.getByRole('group', { name: 'Queue of arcs' });
  await expect(queue).toContainText(/queued: 12\s+2→3\s+2→4/);
  await app.press('Step forward');
  await expect(app.status).toContainText(/Row\s3 loses column\s5.*both options of row\s2/);
  await expect(queue).toContainText(/queued: 8\s+3→4/);
  await expect(page.locator('[aria-current=step]')).toContainText('propagate');
});

test('min-conflicts has a plot for a tree, another seed in one click, and Back', async ({
  app,
  page,
}) => {
  await app.open('n=8');
  await app.field('Strategy').selectOption('minconflicts');
  await app.hasLink('strategy=minconflicts&goal=first');
  await expect(page.getByRole('region', { name: /Search tree|Call stack/ })).toHaveCount(0);
  const plot = page.getByRole('region', { name: 'Conflicts' }).locator('canvas');
  await page.mouse.click(...(await pointIn(plot, 0.995, 0.5)));
  await expect(app.status).toContainText('No queen attacks another');
  await app.press('Another seed');
  await app.hasLink('strategy=minconflicts&goal=first&seed=2');
  await page.goBack();
  await app.isAt(115);
});

test('a run that is stuck says so, and claims no more', async ({ app, page }) => {
  await app.open('strategy=minconflicts&seed=94');
  await page.keyboard.press('End');
  await expect(app.status).toContainText(/Gave up.*1,000 moves.*proves nothing/s);
  await app.view('Solutions');
  await expect(page.getByText('another seed may find')).toBeVisible();
});

for (const [link, question, [row, col]] of [
  ['n=6&strategy=arc&step=5', 'has no support in row 2', [3, 5]],
  ['strategy=least&step=4', 'leaves the other rows the most', [2, 6]],
  ['strategy=minconflicts&step=2', 'with the fewest attackers', [2, 7]],
])
  test(`Predict asks its own question: ${link}`, async ({ app, page }) => {
    await app.open(`${link}&mode=predict`);
    await expect(app.status).toContainText(question);
    await expect(page.getByRole('list', { name: 'Marks on the board' })).not.toContainText(
      /pruned now|score|attackers/,
    );
    await app.cell(5, 0).click();
    await expect(app.status).toContainText(`Pick a square in row ${row}`);
    await app.cell(row, col).click();
    await expect(page.getByText('Score 1 of 1')).toBeVisible();
  });

test('a solution set by hand has its number, though a local search gives none', async ({ app }) => {
  await app.open('n=4&mode=hand&strategy=minconflicts&given=0.1,1.3,2.0,3.2');
  await expect(app.status).toContainText('solution 1 of 2');
});
