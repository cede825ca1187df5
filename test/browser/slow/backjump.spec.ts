import { expect, test, watchWorkers } from '../app.ts';
import { markedSquares } from '../pixels.ts';

test('a jump shows in the sentence, the stack, the code, the board and the legend', async ({
  app,
  page,
}) => {
  const calls = page.getByRole('group', { name: 'Calls' }).getByRole('listitem');
  await app.open('strategy=backjump&step=786');
  await page.keyboard.press('r');
  await app.isAt(787);
  await expect(calls.nth(5)).toContainText('passes on {0–4}');
  await expect(app.status).toContainText('Only rows 0 to 4 are to blame for row 7’s dead end');
  await expect(calls.nth(4)).toContainText('blames {0, 1}');
  await expect(page.locator('[aria-current=step]')).toContainText('return culprits');
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('never tried');
  const untried = [3, 4, 5, 6, 7].map((col) => [6, col]);
  expect(await markedSquares(page, 'undone')).toEqual(expect.arrayContaining(untried));

  await app.field('Strategy').selectOption('backtrack');
  await expect(page.getByRole('list', { name: 'Legend' })).not.toContainText('never tried');
});

test('a large search plays while a worker records it, and can then be scrubbed to its end', async ({
  app,
  page,
}) => {
  await watchWorkers(page);
  await app.open('n=12&strategy=backjump');
  await app.press('Step forward');
  await app.isAt(1);
  await app.press('Go to end');
  await app.counted();
  await app.isAt(9_742_536);
  await expect(app.status).toContainText('14,200 solutions');
  expect(await page.evaluate(() => window.sent)).toContain('record 12');
});

test('a search that is too long to record says so, and what it recorded stays usable', async ({
  app,
}) => {
  await app.open('n=30&strategy=backjump&goal=first');
  await expect(app.alert).toContainText('It stops at 10,000,000 steps', { timeout: 150_000 });
  await app.enter('Step number', 9_999_999);
  await app.isAt(9_999_999);
  expect((await app.queens()).length).toBeGreaterThan(10);
});

test('it can be compared, and its solutions listed and grouped', async ({ app, page }) => {
  await app.open('view=compare&searches=8.backtrack.all,8.backjump.all');
  await expect(page.getByRole('table')).toContainText('13,762');
  await app.open('view=solutions&strategy=backjump&group=symmetry');
  await expect(page.getByText('12 classes')).toBeVisible();
});
