import { appOn, expect, test } from '../app.ts';
import { labOn } from '../lab.ts';

async function worksEverywhere(app, page) {
  await app.open('n=12');
  await expect(app.timeline).toHaveAttribute('max', '11830444');
  await app.view('Solutions');
  await app.press('By symmetry');
  await expect(app.status).toContainText('1,787 classes');
  await app.view('Compare');
  await expect(page.getByRole('group', { name: 'Search 4' })).toContainText('92 solutions');
  await app.open('mode=hand');
  await app.press('Paste or open a board');
  await app.field('Board text').fill('[1, 3, 0, 2]');
  await app.press('Use this board');
  await expect(app.status).toContainText('solution 1 of 2');
}

test('with no WebAssembly, in the page or its workers, it works all the same', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    delete window.WebAssembly;
    const Plain = Blob;
    window.Blob = class extends Plain {
      constructor(parts, options) {
        super(
          options?.type.includes('javascript') ? ['delete self.WebAssembly;', ...parts] : parts,
          options,
        );
      }
    };
  });
  await worksEverywhere(app, page);
  expect(await page.workers()[0].evaluate(() => typeof WebAssembly)).toBe('undefined');
});

// The browser reports each thing that the policy forbids on the console, so `app` would fail.
test('under a policy that forbids WebAssembly and workers, it works all the same', async ({
  page,
  url,
}) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.route(url, async (route) => {
    const policy = "default-src 'self' data:; script-src 'self'; style-src 'self' 'unsafe-inline'";
    const headers = { 'content-type': 'text/html', 'content-security-policy': policy };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  await worksEverywhere(appOn(page, url), page);
  expect(errors).toEqual([]);
});

const INLINE = "script-src 'self' 'unsafe-inline'";
for (const [forbidden, policy, program = 'console.log(1);'] of [
  ['inline scripts', "script-src 'self'"],
  ['eval', `${INLINE}; worker-src data: blob:`],
  ['data: workers', `${INLINE} 'unsafe-eval'; worker-src blob:`],
  ['data: scripts', `${INLINE} 'unsafe-eval'; worker-src data: blob:`, 'def f():\n    print(1)'],
])
  test(`under a policy that forbids ${forbidden}, Run says so`, async ({ page, url }) => {
    await page.route(url, async (route) => {
      const headers = { 'content-type': 'text/html', 'content-security-policy': policy };
      await route.fulfill({ response: await route.fetch(), headers });
    });
    const app = appOn(page, url);
    await app.open('view=lab');
    await labOn(page, app).run(program);
    await expect(page.locator('main')).toContainText(
      `Content-Security-Policy forbids ${forbidden}`,
    );
    await expect(page.locator('iframe')).toHaveCount(0);
  });

test('a browser that is too old is told so', async ({ app, page }) => {
  const message = page.getByText('too old for Queenscope');
  await app.open();
  await expect(message).toBeHidden();
  await page.addInitScript(() => delete HTMLElement.prototype.popover);
  await page.reload();
  await expect(message).toBeVisible();
});

test('a browser that refuses to write history loses nothing else', async ({ app, page }) => {
  await page.addInitScript(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException('Too many calls', 'SecurityError');
    };
  });
  await app.open();
  await app.enter('Board size', 4);
  await app.press('Next solution');
  await app.isAt(39);
});
