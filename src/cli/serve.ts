import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import openInBrowser from 'open';
import { quote, UserError } from '../core/user-error.ts';
import { networkAddresses } from './network-addresses.ts';
import { write } from './output.ts';
import { staticFiles } from './static-files.ts';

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

/** The hosts to print. The first is opened, and so ends up in the page's links and QR code. */
function hostsOf({ address }: AddressInfo, { host }: ServeFlags): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [host];
  const shared = networkAddresses(isIPv6(address) ? 'IPv6' : 'IPv4', networkInterfaces());
  if (!shared.length)
    process.stderr.write('queenscope: Found no network address that other devices can open.\n');
  return [...shared, '127.0.0.1'];
}

/** The address is printed, so a machine with no browser loses nothing. */
async function tryToOpen(url: string): Promise<void> {
  const ignore = () => {};
  const opener = await openInBrowser(url).catch(ignore);
  // A program that cannot be started says so in an event, which is fatal if nobody listens.
  opener?.on('error', ignore);
}

export async function serve(flags: ServeFlags): Promise<void> {
  const folder = fileURLToPath(new URL(/* @vite-ignore */ '../app', import.meta.url));
  const server = createServer(staticFiles(folder));
  try {
    await once(server.listen(flags.port, flags.host), 'listening');
  } catch (error) {
    throw new UserError(whyNotListening(error as NodeJS.ErrnoException, flags));
  }
  const bound = server.address() as AddressInfo;
  const [url, ...others] = hostsOf(bound, flags).map(
    (host) => `http://${isIPv6(host) ? `[${host}]` : host}:${bound.port}/`,
  );
  await write(`Queenscope is at ${url}\n${others.map((other) => `Also at ${other}\n`).join('')}`);
  if (flags.open) await tryToOpen(url);
}
