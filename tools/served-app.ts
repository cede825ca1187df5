import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Serves a built app on a free port, through its own command. */
export async function serveApp(
  cli = 'dist/node/cli.js',
): Promise<{ url: string; stop: () => void }> {
  const server = spawn(process.execPath, [cli, '--port', '0', '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [output] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const [url] = /http:\S+/.exec(String(output)) ?? [];
  if (!url) throw new Error(`${cli} did not start. Run npm run build first.`);
  return { url, stop: () => void server.kill() };
}
