import sharp from 'sharp';
import { expect, test } from './app.ts';

/** Whether a frame has a queen on the 4 × 4 board's square at row 1, column 2. */
async function hasSecondQueen(gif, page) {
  const { channels } = await sharp(
    await sharp(gif, { page }).extract({ left: 280, top: 195, width: 12, height: 12 }).toBuffer(),
  ).stats();
  return channels[0].mean < 90;
}

test('a range of steps is saved as a GIF, a frame for each', async ({ app, page }) => {
  await app.open('n=4&step=4');
  await app.press('Share');
  await app.press('GIF');
  await page.getByLabel('Last step').fill('7');
  await page.getByLabel('Steps a second').selectOption('2');
  const gif = await app.download('Download GIF');
  expect(await sharp(gif, { animated: true }).metadata()).toMatchObject({
    width: 1280,
    pageHeight: 560,
    loop: 0,
    delay: [500, 500, 500, 2500],
  });
  expect(await Promise.all([0, 2, 3].map((frame) => hasSecondQueen(gif, frame)))).toEqual([
    false,
    true,
    true,
  ]);
});

test('a GIF has a stated limit, shows its progress, and can be stopped', async ({ app, page }) => {
  await app.open('n=8');
  await app.press('Share');
  await app.press('GIF');
  await page.getByLabel('Last step').fill('200');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'limited to 200 steps, and this is 201',
  );
  await page.getByLabel('Last step').fill('199');
  await app.press('Download GIF');
  await expect(page.getByRole('progressbar', { name: 'Drawing' })).toBeVisible();
  await app.press('Stop drawing');
  await expect(page.getByText('drawing stopped')).toBeVisible();
});
