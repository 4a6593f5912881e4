import type { LookupAddress, LookupAllOptions } from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');
/** A name with no dot is completed by the local network's own domain. */
const LOCAL_NAME = /^[^.]*$|\.(localhost|localdomain|local|internal|intranet|lan|home|corp|arpa)$/;

export function isPublicIp(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

/** Whether a subscription may name it. What a name resolves to is left to `publicOnly`. */
export function isPublicHttps(endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  // The parser has turned every spelling of an IP address into the usual one.
  const { protocol, username, password, port, hostname } = new URL(endpoint);
  if (protocol !== 'https:' || username || password || port) return false;
  const host = hostname.replace(/^\[|\]$|\.+$/g, '');
  return ipaddr.isValid(host) ? isPublicIp(host) : !LOCAL_NAME.test(host);
}

type Resolve = (hostname: string, options: LookupAllOptions) => Promise<LookupAddress[]>;

/** A socket connects to the very addresses that were checked, so a name cannot change in between. */
export function publicOnly(resolve: Resolve): LookupFunction {
  return (hostname, options, answer) => {
    resolve(hostname, { ...options, all: true }).then(
      (addresses) => {
        const [first] = addresses;
        if (!first || !addresses.every(({ address }) => isPublicIp(address)))
          answer(new Error(`${hostname} is not a public address`), []);
        else if (options.all) answer(null, addresses);
        else answer(null, first.address, first.family);
      },
      (error: Error) => answer(error, []),
    );
  };
}
