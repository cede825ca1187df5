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

test('the preview is the frame that is saved, with the zoom of the link', async ({ app, page }) => {
  await app.open('n=6&step=20&zoom=0,60,3');
  await expect(page.getByRole('button', { name: /^Fit/ })).toBeVisible();
  await app.press('Share');
  await app.press('GIF');
  await page.getByLabel('Last step').fill('21');
  await page.getByRole('slider', { name: 'Preview' }).press('End');
  const preview = await page
    .getByRole('img', { name: 'Preview. Step 21.' })
    .locator('canvas')
    .evaluate((canvas) => canvas.toDataURL().split(',')[1]);
  const gif = await app.download('Download GIF');
  const [shown, ...frames] = await Promise.all(
    [sharp(Buffer.from(preview, 'base64')), ...[0, 1].map((page) => sharp(gif, { page }))].map(
      (image) => image.removeAlpha().raw().toBuffer(),
    ),
  );
  // A GIF has only 256 colours, so each may be a little off.
  const differs = (frame) => frame.some((value, at) => Math.abs(value - shown[at]) > 80);
  expect(frames.map(differs)).toEqual([true, false]);
  await app.hasLink('n=6&step=20&zoom=0,60,3');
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
