import { expect, test } from 'vitest';
import { listNetworkAddresses } from '../../src/cli/network-addresses.ts';

const adapter = (...addresses) =>
  addresses.map((address) => ({
    address,
    family: address.includes(':') ? 'IPv6' : 'IPv4',
    internal: ['127.0.0.1', '::1'].includes(address),
  }));

const LAPTOP = {
  lo: adapter('127.0.0.1', '::1'),
  wlan0: adapter('fe80::1', '2001:db8::7', '192.0.2.7'),
};

test('a server on 0.0.0.0 has IPv4 addresses only', () => {
  expect(listNetworkAddresses('IPv4', LAPTOP)).toEqual(['192.0.2.7']);
  expect(listNetworkAddresses('IPv4', { eth0: adapter('2001:db8::7') })).toEqual([]);
});

test('a server on :: has both kinds, IPv4 first', () => {
  expect(listNetworkAddresses('IPv6', LAPTOP)).toEqual(['192.0.2.7', '2001:db8::7']);
});

test.each(['tun0', 'utun3', 'wg0', 'Tailscale'])('the VPN %s comes last', (name) => {
  const interfaces = { [name]: adapter('198.51.100.2'), ...LAPTOP };
  expect(listNetworkAddresses('IPv4', interfaces)).toEqual(['192.0.2.7', '198.51.100.2']);
});

test.each(['docker0', 'br-0123456789ab', 'virbr0', 'vboxnet0', 'vEthernet (WSL)'])(
  '%s leads to no other device',
  (name) => expect(listNetworkAddresses('IPv4', { [name]: adapter('198.51.100.2') })).toEqual([]),
);

test.each(['en0', 'Wi-Fi', 'br0', 'br-lan', 'vEthernet (External)'])('%s is a network', (name) => {
  expect(listNetworkAddresses('IPv4', { [name]: adapter('192.0.2.7') })).toEqual(['192.0.2.7']);
});

test('a machine that no network has given an address has none', () => {
  const interfaces = { lo: LAPTOP.lo, eth0: adapter('169.254.3.4', 'fe80::1') };
  expect(listNetworkAddresses('IPv6', interfaces)).toEqual([]);
});
