import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import openInBrowser from 'open';
import { quote, UserError } from '../core/user-error.ts';
import { listNetworkAddresses } from './network-addresses.ts';
import { write } from './output.ts';
import { serveFolder } from './static-files.ts';

export const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../app', import.meta.url));

interface ServeFlags {
  port: number;
  host: string;
  open: boolean;
}

function describeListenError(
  { code, message }: NodeJS.ErrnoException,
  { port, host }: ServeFlags,
): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`;
  if (code === 'EACCES')
    return `You may not serve on port ${port}. Choose one above 1023 with --port.`;
  return `Cannot serve on host ${quote(host)}: ${message}.`;
}

/**
 * Returns the hosts to print. The first is opened, and so ends up in the page's links and QR code.
 */
function listHosts({ address }: AddressInfo, { host }: ServeFlags): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [host];
  const addresses = listNetworkAddresses(isIPv6(address) ? 'IPv6' : 'IPv4', networkInterfaces());
  if (!addresses.length)
    process.stderr.write('queenscope: Found no network address that other devices can open.\n');
  return [...addresses, '127.0.0.1'];
}

/** Opens the address in a browser. A failure is ignored, because the address is printed as well. */
export async function tryToOpen(url: string): Promise<void> {
  const ignore = () => {};
  const opener = await openInBrowser(url).catch(ignore);
  // A browser that cannot be started emits an error event, which is fatal without a listener.
  opener?.on('error', ignore);
}

/** Serves the built app. This is what `queenscope` does when it is given no command. */
export async function serve(flags: ServeFlags): Promise<void> {
  const server = createServer(serveFolder(APP_FOLDER));
  try {
    await once(server.listen(flags.port, flags.host), 'listening');
  } catch (error) {
    throw new UserError(describeListenError(error as NodeJS.ErrnoException, flags));
  }
  const bound = server.address() as AddressInfo;
  const [url, ...others] = listHosts(bound, flags).map(
    (host) => `http://${isIPv6(host) ? `[${host}]` : host}:${bound.port}/`,
  );
  await write(`Queenscope is at ${url}\n${others.map((other) => `Also at ${other}\n`).join('')}`);
  if (flags.open) await tryToOpen(url);
}
