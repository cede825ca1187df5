import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import openInBrowser from 'open';
import sirv from 'sirv';
import { quote, Refusal } from '../search/refusal.ts';
import { write } from './output.ts';

export const DEFAULT_PORT = 8092;

interface ServeFlags {
  port: number;
  host: string;
  open: boolean;
}

function whyNotListening(
  { code, message }: NodeJS.ErrnoException,
  { port, host }: ServeFlags,
): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`;
  if (code === 'EACCES')
    return `You may not serve on port ${port}. Choose one above 1023 with --port.`;
  return `Cannot serve on host ${quote(host)}: ${message}.`;
}

export async function serve(flags: ServeFlags): Promise<void> {
  // sirv lists the folder once and answers from that list alone, so no path can lead out of it.
  const files = sirv(fileURLToPath(new URL(/* @vite-ignore */ '../app', import.meta.url)), {
    etag: true,
    // A sandboxed iframe has no origin, and loads scripts and fonts only if any origin may.
    setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*'),
  });
  const server = createServer((request, response) => files(request, response));
  try {
    await once(server.listen(flags.port, flags.host), 'listening');
  } catch (error) {
    throw new Refusal(whyNotListening(error as NodeJS.ErrnoException, flags));
  }
  const host = isIPv6(flags.host) ? `[${flags.host}]` : flags.host;
  const url = `http://${host}:${(server.address() as AddressInfo).port}/`;
  await write(`Queenscope is at ${url}\n`);
  // The address is printed, so a machine with no browser loses nothing.
  if (flags.open) await openInBrowser(url).catch(() => {});
}
