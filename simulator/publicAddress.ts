import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import type { Settings } from './settings';

export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** The interfaces of containers, virtual machines and VPNs, as the three systems name them. */
const VIRTUAL =
  /^(docker|br-|bridge\d|veth|virbr|lx[cd]|cni|podman|vmnet|vboxnet|u?tun|tap|wg|ppp|zt)|virtual|vmware|vpn|tailscale|zerotier|wireguard/i;

export interface NetworkAddress {
  address: string;
  /** The name of its interface. */
  name: string;
  isVirtual: boolean;
  isPrivate: boolean;
}

/** This computer's IPv4 addresses, the one that a phone at home is likeliest to reach first. */
export function networkAddresses(interfaces: Interfaces): NetworkAddress[] {
  const rank = ({ address, isVirtual, isPrivate }: NetworkAddress): number =>
    (isVirtual ? 3 : 0) + (address.startsWith('192.168.') ? 0 : isPrivate ? 1 : 2);
  return Object.entries(interfaces)
    .flatMap(([name, list = []]) =>
      list.flatMap(({ family, internal, address }) => {
        const range = family === 'IPv4' && !internal && ipaddr.parse(address).range();
        if (!range || range === 'linkLocal') return [];
        return [{ address, name, isVirtual: VIRTUAL.test(name), isPrivate: range === 'private' }];
      }),
    )
    .sort((a, b) => rank(a) - rank(b));
}

export function isEveryInterface(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/** Where players reach the server, for mailed links and QR codes. Never taken from a request. */
export function publicAddress(
  { publicUrl, host, port }: Pick<Settings, 'publicUrl' | 'host' | 'port'>,
  readInterfaces = networkInterfaces,
): string {
  if (publicUrl) return publicUrl.replace(/\/+$/, '');
  if (!isEveryInterface(host)) return urlOf(host, port);
  return urlOf(networkAddresses(readInterfaces())[0]?.address ?? '127.0.0.1', port);
}
