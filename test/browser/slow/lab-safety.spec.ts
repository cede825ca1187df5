import { appOn, expect, test } from '../app.ts';
import { escapes, listener, OUT_OF_TIME, RUNAWAYS, STUBBORN } from '../escapes.ts';
import { labOn } from '../lab.ts';

for (const language of ['JavaScript', 'Python'])
  // The browser logs each refusal, which the usual `app` would fail on.
  test(`${language} has no network, no storage and no way to the page`, async ({ page, url }) => {
    const server = await listener();
    const app = appOn(page, url);
    const lab = labOn(page, app);
    const { text, barred } = escapes(server.url)[language];
    await app.open('view=lab');
    await lab.run(text);
    await expect(lab.output).toHaveText(barred, { timeout: 120_000 });
    await page.evaluate((url) => fetch(`${url}/page`), server.url);
    server.close();
    expect(server.requests).toEqual(['/page']);
  });

// They share a page, so that Python is loaded once.
test('each runaway program ends, and the Lab goes on', async ({ page, app }) => {
  test.slow();
  const lab = labOn(page, app);
  await app.open('view=lab');
  for (const [name, text, ending] of RUNAWAYS)
    await test.step(name, async () => {
      await lab.run(text);
      await lab.says(new RegExp(`${ending}|${OUT_OF_TIME}`));
      if ((await lab.verdict.innerText()).includes(OUT_OF_TIME)) await app.press('Allow 60 s');
      await lab.says(ending);
      await lab.run('console.log([1, 3, 0, 2], [2, 0, 3, 1]);');
      await lab.says('both solutions');
      // One frame keeps Python compiled, and one waits for the next run.
      await expect.poll(() => page.locator('iframe').count()).toBeLessThanOrEqual(2);
    });
});

test('a program that resists is ended by Stop, or by its time', async ({ page, app }) => {
  const lab = labOn(page, app);
  await app.open('view=lab');
  await lab.run(STUBBORN);
  await app.press('Stop');
  await lab.says('You stopped your program');
  await expect(page.locator('iframe')).toHaveCount(0);
  await app.press('Run');
  await lab.says(OUT_OF_TIME);
  await expect(app.button('Allow 60 s')).toBeVisible();
  await app.press('Run');
  await app.view('Explore');
  await expect(page.locator('iframe')).toHaveCount(0);
});
