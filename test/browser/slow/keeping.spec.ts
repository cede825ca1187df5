import { expect, test } from '../app.ts';

test('Back undoes a change of strategy, size or goal, and returns to the step', async ({
  app,
  page,
}) => {
  await app.open('step=1095');
  for (const change of [
    () => app.field('Strategy').selectOption('forward'),
    () => app.enter('Board size', 6),
    () => app.field('Goal').selectOption('first'),
  ]) {
    await change();
    await app.isAt(0);
    await page.goBack();
    await app.isAt(1095);
    await app.hasLink('step=1095');
  }
});

test('a size that is typed slowly is judged whole', async ({ app, page }) => {
  await app.open('step=7');
  await app.field('Board size').click();
  await page.keyboard.type('20', { delay: 1000 });
  await expect(app.alert).toContainText('n ≤ 18');
  await app.hasLink('step=7');
  await expect(app.field('Board size')).toHaveValue('8');
});

test('the Step box follows again after typing, and Escape cancels', async ({ app, page }) => {
  await app.open('n=4&step=40');
  const box = app.field('Step number');
  await box.click();
  await page.keyboard.type('40');
  await app.press('Play');
  await expect(box).toHaveValue(/^4[1-9]$/);
  await app.press('Go to start');
  await box.fill('77');
  await page.keyboard.press('Escape');
  await expect(box).toHaveValue('0');
  await app.isAt(0);
});

test('what was half typed does not follow Back into another search or view', async ({
  app,
  page,
}) => {
  await app.open('n=6&step=100');
  await page.keyboard.press('n');
  await app.field('Step number').fill('55');
  await page.goBack();
  await expect(app.field('Step number')).toHaveValue('100');
  await app.field('Step number').blur();
  await app.hasLink('n=6&step=100');

  await app.view('Solutions');
  await page.keyboard.press('1');
  await app.field('Step number').fill('55');
  await page.goBack();
  await expect(app.tile(1)).toBeVisible();
});

test('Back neither begins nor ends Present', async ({ app, page }) => {
  await app.open('n=6&layout=present');
  for (const key of ['n', 'Shift+F']) await page.keyboard.press(key);
  await app.hasLink('n=7');
  await page.goBack();
  await app.hasLink('n=6');
  await page.keyboard.press('Shift+F');
  await page.goForward();
  await app.hasLink('n=7&layout=present');
});

test('the list of solutions keeps its place', async ({ app, page }) => {
  await app.open('view=solutions&n=16');
  await app.enter('Go to solution', 'abc');
  await expect(app.alert).toContainText('“abc”');
  await app.enter('Go to solution', 14_772_512);
  await app.counted();
  await expect(app.alert).toHaveCount(0);
  await expect(app.tile('14,772,512')).toBeInViewport();
  await app.tile('14,772,512').click();
  await expect(app.status).toContainText('Solution 14,772,512');
  await page.goBack();
  await expect(app.tile('14,772,512')).toBeInViewport();
  await app.enter('Go to solution', 7_000_000);
  for (const width of [960, 400, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    await expect(app.tile('7,000,000')).toBeInViewport();
  }
  await page.reload();
  await expect(app.tile('7,000,000')).toBeInViewport({ timeout: 120_000 });
});

test('Compare and Solutions keep their places through a visit to another view', async ({ app }) => {
  await app.open('view=compare&at=500');
  for (const view of ['Explore', 'Compare']) await app.view(view);
  await app.isAt(500);
  await app.open('view=solutions&n=10&solution=500');
  for (const view of ['Compare', 'Solutions']) await app.view(view);
  await expect(app.tile(500)).toBeInViewport();
});

test('the classes keep their place too', async ({ app, page }) => {
  await app.open('view=solutions&n=10&solution=400');
  await app.press('By symmetry');
  await expect(app.tile(400)).toBeInViewport();
  await app.tile(400).click();
  await page.goBack();
  await expect(app.tile(400)).toBeInViewport();
});

test('the Embed tab keeps what was set', async ({ app, page }) => {
  await app.open('n=6');
  await app.press('Share');
  await app.press('Embed');
  await page.getByRole('checkbox', { name: 'Code' }).check();
  await app.field('Last step').fill('150');
  await app.press('Link');
  await app.press('Close');
  await app.press('Share');
  await app.press('Embed');
  await expect(app.field('Embed snippet')).toHaveValue(/to=150.*panels=board,tree,words,code/);
});

test('a range has a button that clears it', async ({ app }) => {
  await app.open('n=4&step=5&to=6');
  await app.press('Show all steps');
  await app.hasLink('n=4&step=5');
});

test('queens stay on their squares when the conventions change', async ({ app, page }) => {
  await app.open('mode=hand&given=3.3,4.1&numbering=chess');
  await app.press('Panels and settings');
  for (const [field, value] of [
    ['First row', 'bottom'],
    ['Fill', 'columns'],
  ]) {
    await app.field(field).selectOption(value);
    await expect.poll(() => page.url()).toContain(value);
    for (const name of ['b4, queen', 'd5, queen'])
      await expect(page.getByRole('gridcell', { name })).toBeVisible();
  }
});

test('a search that a change of conventions ends says so, and Back returns to it', async ({
  app,
  page,
}) => {
  await app.open('n=6&given=0.1&step=20');
  await app.press('Panels and settings');
  await app.field('Fill').selectOption('columns');
  await expect(app.alert).toContainText('another search');
  await page.goBack();
  await app.isAt(20);
});

test('a node outside the range leaves the playhead where it is, and says why', async ({
  app,
  page,
}) => {
  await app.open('n=6&step=120&from=100&to=150');
  await app.tree.focus();
  for (const key of [...Array(6).fill('ArrowUp'), 'Enter']) await page.keyboard.press(key);
  await expect(app.alert).toContainText('only steps 100 to 150 are shown');
  await app.isAt(120);
});

test('only the latest number asked for is refused when the count ends', async ({ app }) => {
  await app.open('view=solutions&n=17');
  await expect(app.tile(1)).toBeVisible();
  await app.press('Stop counting');
  for (const number of [999_999_999, 1]) await app.enter('Go to solution', number);
  await app.press('Resume counting');
  await app.counted();
  await expect(app.tile(1)).toBeInViewport();
  await expect(app.alert).toHaveCount(0);
});

test('the paste dialog keeps its text, through a reload too, and takes its error with it', async ({
  app,
  page,
}) => {
  await app.open('mode=hand');
  await app.press('Paste or open a board');
  await app.field('Board text').fill('no board');
  await app.press('Use this board');
  await expect(app.alert).toBeVisible();
  await page.mouse.click(5, 700);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(app.alert).toHaveCount(0);
  await app.press('Paste or open a board');
  await expect(app.field('Board text')).toHaveValue('no board');
  await page.reload();
  await app.press('Paste or open a board');
  await expect(app.field('Board text')).toHaveValue('no board');
});
