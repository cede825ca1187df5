import { expect, test } from './app.ts';

const litLine = (page) => page.locator('[aria-current=step]');
const calls = (page) => page.getByRole('group', { name: 'Calls' }).getByRole('listitem');

test('line by line, a call and a return are beats that keep the step, and a reload keeps them', async ({
  app,
  page,
}) => {
  await app.open('n=4&goal=first&step=6&code=python');
  await app.press('Line by line');
  await app.press('Step forward');
  await expect(litLine(page)).toHaveText('if solve(row + 1): return True');
  await expect(app.status).toContainText('calls solve(2)');
  await expect(calls(page)).toHaveText([/^solve\(0\)/, /^solve\(1\)/, /^solve\(2\).*starting/]);
  await app.isAt(6);
  for (let steps = 0; steps < 5; steps++) await app.press('Step forward');
  await app.hasLink('n=4&goal=first&step=10&beat=1&stepping=lines&code=python');
  await page.reload();
  await expect(litLine(page)).toHaveText('return False');
  await expect(calls(page).last()).toContainText('returns false');
  await app.press('Step forward');
  await app.isAt(11);
  await expect(calls(page).last()).toHaveText(/solve\(2\)\s+returned false/);
});

test('a breakpoint on the recursive call stops on that line', async ({ app, page }) => {
  await app.open('n=4');
  await page.getByRole('group', { name: 'Listing' }).getByText('solve(row + 1)').click();
  for (const step of [2, 6]) {
    await app.press('Play');
    await app.isAt(step);
    await expect(app.status).toContainText('at a breakpoint');
    await expect(litLine(page)).toHaveText('solve(row + 1)');
  }
});

test('at the first solution, every call shows that it returns true', async ({ app, page }) => {
  await app.open('n=4&goal=first&step=39');
  await expect(calls(page)).toHaveText(new Array(5).fill(/returns true/));
});

test('the solutions so far follow the playhead, and lead to their steps', async ({ app, page }) => {
  await app.open('n=6');
  await app.press('Panels and settings');
  await app.field('Solutions so far').check();
  await page.keyboard.press('Escape');
  const found = page.getByRole('region', { name: 'Solutions so far' });
  await expect(found).toContainText('None yet');
  await app.press('Go to end');
  await expect(found.getByRole('button')).toHaveCount(4);
  await app.tile(2).click();
  await expect(app.status).toContainText('Solution 2');
  await expect(found.getByRole('button')).toHaveCount(2);
});

test('the choice of listing goes into the link, and Copy takes the whole program', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('n=5&step=2');
  await app.codeMenu();
  await app.field('Language').selectOption('Java');
  await app.field('Attack test').selectOption('Three sets');
  await app.hasLink('n=5&step=2&code=java&attack=sets');
  await expect(litLine(page)).toHaveText('placeQueen(row, col);');
  await app.press('Copy the code');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^import java.*int n = 5;.*HashSet.*\n}\n$/s);

  await app.field('Strategy').selectOption('forward');
  await expect(app.field('Language')).toHaveValue('pseudocode');
  await expect(app.field('Attack test')).toHaveCount(0);
  await page.goBack();
  await expect(app.field('Language')).toHaveValue('java');
});

test('a link’s language overrules the device’s, without replacing it', async ({ app, page }) => {
  const code = page.getByRole('region', { name: 'Code' });
  await app.open('n=4');
  await app.codeMenu();
  await app.field('Language').selectOption('Python');
  await page.keyboard.press('Escape');
  await app.open('n=5&code=cpp');
  await expect(code).toContainText('#include');
  await app.open('n=6');
  await expect(code).toContainText('def solve');
});

test('keywords and literals have colours of their own', async ({ app, page }) => {
  await app.open('n=4&code=python');
  const colours = ['def', 'solve', '1'].map((text) =>
    page
      .getByRole('group', { name: 'Listing' })
      .getByText(text, { exact: true })
      .first()
      .evaluate((token) => getComputedStyle(token).color),
  );
  expect(new Set(await Promise.all(colours)).size).toBe(3);
});
