import { strFromU8, unzipSync } from 'fflate';
import { expect, pointIn, test } from './app.ts';

test('the first screen leads to the other problems, and loads them only then', async ({
  app,
  page,
}) => {
  const scripts = [];
  page.on(
    'response',
    async (response) =>
      response.url().endsWith('.js') && response.ok() && scripts.push(await response.text()),
  );
  await app.open();
  expect(scripts.join()).not.toContain('Petersen');
  await app.press('Other problems');
  await app.press('Colouring');
  await app.hasLink('problem=colouring');
  await expect(page.getByRole('region', { name: 'Map' })).toBeVisible();
  expect(scripts.join()).toContain('Petersen');
  await page.goBack();
  await page.reload();
  await expect(app.button('Problem: N-Queens')).toBeVisible();
  await page.goForward();
  await expect(app.button('Problem: Colouring')).toBeVisible();
});

test('a maze is typed, edited on its picture, and kept in the link', async ({ app, page }) => {
  await app.open('problem=maze');
  const wallsKey = page.getByText('wall', { exact: true });
  await expect(wallsKey).toHaveCount(0);
  await app.press('Edit the maze');
  const text = app.field('Maze as text');
  await text.fill('S..\n...');
  await expect(page.getByRole('dialog')).toContainText('needs one exit');
  await expect(app.button('Use this')).toBeDisabled();
  await page.keyboard.press('Escape');
  await app.press('Edit the maze');
  await expect(text).toHaveValue('S..\n...');
  await text.fill('S..\n...\n..E');
  await page.mouse.click(...(await pointIn(page.getByRole('img', { name: 'Picture of' }), 0.5)));
  await expect(text).toHaveValue('S..\n.#.\n..E');
  await app.press('Use this');
  await app.hasLink('problem=maze&input=S..%2F.%23.%2F..E');
  await page.reload();
  await expect(wallsKey).toBeVisible();
  await app.view('Solutions');
  await expect(app.tile(2)).toHaveAccessibleName(/DDRR/);
});

test('a file gives a graph, and an impossible click on a Sudoku is refused', async ({
  app,
  page,
}) => {
  await app.open('problem=colouring');
  await app.press('Edit the graph');
  await page.getByLabel('Open a file').setInputFiles({
    name: 'triangle.col',
    mimeType: 'text/plain',
    buffer: Buffer.from('p edge 3 3\r\ne 1 2\r\ne 2 3\r\ne 1 3\r\n'),
  });
  await app.field('Colours').selectOption('2');
  await expect(page.getByRole('dialog')).toContainText('1, 2 and 3 are all neighbours');
  await app.press('Use this');
  await app.hasLink('problem=colouring&input=1-2,2-3,1-3&colours=2');

  await app.open('problem=sudoku&input=1000000000000000');
  await app.press('Edit the puzzle');
  await page.mouse.click(
    ...(await pointIn(page.getByRole('img', { name: 'Picture of' }), 0.6, 0.2)),
  );
  await expect(app.alert).toContainText('one row has the digit 1 twice');
  await expect(app.field('Puzzle as text')).toHaveValue('1...\n....\n....\n....');
});

test('Predict asks about another problem with buttons', async ({ app, page }) => {
  await app.open('problem=colouring&mode=predict&step=8');
  const card = page.getByRole('region', { name: 'This step' });
  await expect(card).toContainText('green for NSW. Is that allowed?');
  await app.press('No');
  await expect(card).toContainText('That is not right. NSW can be green');
  await expect(card).toContainText('Score 0 of 1');
});

test('the template shows two problems, and sends one to the Lab', async ({ app, page }) => {
  await app.open('view=template&problem=subsets&code=typescript');
  await app.field('Second problem').last().selectOption('maze');
  await expect(app.status).toContainText('only the 2 shaded lines differ');
  await app.button('Open in the Lab').last().click();
  await app.press('Run');
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('51 recursive calls');
});

test('a series has a numbered picture for each step and subject', async ({ app, page }) => {
  await app.open('problem=subset-sum&code=python');
  await app.press('Share');
  await app.press('Series');
  await app.press('SVG');
  await page.getByRole('checkbox', { name: 'Code' }).check();
  await app.field('Last step').fill('2');
  const files = unzipSync(await app.download('Download 6 pictures'));
  expect(Object.keys(files).sort()).toEqual([
    'captions.txt',
    ...['code', 'sum'].flatMap((name) => [1, 2, 3].map((at) => `${name}-${at}.svg`)),
  ]);
  expect(strFromU8(files['captions.txt'])).toContain('3. Step 2. Take 1.');
  expect(strFromU8(files['code-2.svg'])).toContain('>is_allowed<');
});

test('an overlay and the call stack are figures', async ({ app }) => {
  await app.open('view=compare&problem=subset-sum');
  await app.press('What does the bound save?');
  await app.counted();
  await app.press('Share');
  await app.press('Figure');
  expect(String(await app.download('Download TikZ'))).toContain('only Bounding');
  await app.press('Close');
  await app.open('problem=maze&step=9');
  await app.press('Share');
  await app.press('Call stack');
  expect(String(await app.download('Download SVG'))).toContain('>solve(3)<');
});

test('a stop may be text alone, and a caption has a preview', async ({ app, page }) => {
  await app.open('n=4');
  await app.press('Lessons');
  await app.press('Make one');
  await app.press('Add text');
  await app.field('Caption of stop 1').fill('Only **words**.');
  await app.press('Preview stop 1');
  await expect(page.getByRole('group', { name: 'Preview of stop 1' }).locator('b')).toHaveText(
    'words',
  );
  await app.press('Add this moment');
  await app.press('Play it');
  await expect(page.getByRole('region', { name: 'Lesson' })).toContainText('Only words.');
  await expect(app.timeline).toBeHidden();
  await page.keyboard.press('ArrowRight');
  await expect(app.timeline).toBeVisible();
});

test('a teacher’s own instance outlasts a question in Compare, a new size, an example and a reload', async ({
  app,
  page,
}) => {
  await app.open('view=compare&problem=subset-sum');
  await app.press('Edit the numbers');
  await app.field('Numbers as text').fill('12 7 19 4 8 = 23');
  await app.press('Coins');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.field('Numbers as text')).toHaveValue('12 7 19 4 8 = 23');
  await app.press('Use this');
  await app.press('What does the bound save?');
  await expect(page).toHaveURL(/input=12,7,19,4,8%3D23.*5.bound.all/);

  await app.view('Explore');
  await page.getByRole('spinbutton').first().press('ArrowUp');
  await app.press('Undo');
  await app.hasLink('problem=subset-sum&input=12,7,19,4,8%3D23');

  await app.open('problem=subset-sum');
  await page.reload();
  await app.press('Edit the numbers');
  await app.press('Yours');
  await page.getByRole('button', { name: '12 7 19 4 8 = 23' }).click();
  await expect(app.field('Numbers as text')).toHaveValue('12 7 19 4 8 = 23');
});
