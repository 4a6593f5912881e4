import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import type { Settings } from './settings';

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Home networks come before the ranges that containers and VPNs tend to use. */
function networkAddress(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string {
  const addresses = Object.values(interfaces)
    .flatMap((list) => list ?? [])
    .filter(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address);
  return addresses.find((address) => address.startsWith('192.168.')) ?? addresses[0] ?? '127.0.0.1';
}

/** Where players reach the server, for mailed links and QR codes. Never taken from a request. */
export function publicAddress(
  { publicUrl, host, port }: Pick<Settings, 'publicUrl' | 'host' | 'port'>,
  readInterfaces = networkInterfaces,
): string {
  if (publicUrl) return publicUrl.replace(/\/+$/, '');
  return urlOf(host === '0.0.0.0' || host === '::' ? networkAddress(readInterfaces()) : host, port);
}
