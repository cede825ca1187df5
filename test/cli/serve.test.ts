import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { serveApp } from '../../tools/served-app.ts';
import { queenscope } from './queenscope.ts';

const { url, stop } = await serveApp();
const { hostname, port } = new URL(url);
afterAll(stop);

/** Not fetch, which would tidy the path before sending it. */
async function statusOf(path) {
  const [response] = await once(get({ hostname, port, path }), 'response');
  return response.resume().statusCode;
}

test('serves the app, on this machine alone', async () => {
  expect(hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toContain('<title>Queenscope</title>');
});

test.each([
  '/../node/cli.js',
  '/..%2fnode%2fcli.js',
  '/%2e%2e/%2e%2e/package.json',
  '/%',
  '/assets/',
])('does not serve %s', async (path) => {
  expect([await statusOf(path), await statusOf('/')]).toEqual([404, 200]);
});

test('a busy port gets a clear message', () => {
  expect(queenscope(`--port ${port} --no-open`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});
