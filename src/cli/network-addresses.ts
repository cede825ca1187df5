import type { NetworkInterfaceInfo } from 'node:os';

/** Matches the adapters that lead only to this machine's containers and virtual machines. */
const VIRTUAL =
  /^(docker|podman|veth[\da-f]+$|br-[\da-f]{12}$|virbr|lx[cd]br|vmnet|vboxnet|VMware|VirtualBox|vEthernet \((WSL|Default Switch))/;
/** Matches VPNs. They are listed last, since a phone in the same room is seldom on one. */
const TUNNEL = /^(u?tun|tap|wg|ppp|tailscale|zt)/i;
const LINK_LOCAL = /^(169\.254\.|fe80:)/i;

/**
 * Returns the addresses at which other devices can reach a server that listens on every interface,
 * the most likely first. A server on `::` accepts IPv4 as well.
 */
export function listNetworkAddresses(
  listensOn: 'IPv4' | 'IPv6',
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
): string[] {
  return Object.entries(interfaces)
    .filter(([name]) => !VIRTUAL.test(name))
    .flatMap(([name, addresses = []]) =>
      addresses.map((info) => ({ ...info, tunnel: TUNNEL.test(name) })),
    )
    .filter(({ internal, address }) => !internal && !LINK_LOCAL.test(address))
    .filter(({ family }) => family === 'IPv4' || family === listensOn)
    .sort((a, b) => Number(a.tunnel) - Number(b.tunnel) || a.family.localeCompare(b.family))
    .map(({ address }) => address);
}
