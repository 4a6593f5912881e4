import { renderUnicodeCompact } from 'uqr';
import type { HostAccount } from '../accounts/hostAccount';
import {
  type Interfaces,
  isEveryInterface,
  networkAddresses,
  publicAddress,
  urlOf,
} from '../publicAddress';
import { DEFAULT_DATA_DIR, isLoopback, type Settings } from '../settings';

type Listening = Pick<Settings, 'publicUrl' | 'host' | 'port'>;

/** The code's light modules are the ones drawn, so a light terminal would invert it. */
const whiteOnBlack = (line: string): string => `\u001b[97;40m${line}\u001b[0m`;

function qrCode(address: string, hasColors: boolean): string[] {
  const lines = renderUnicodeCompact(address, { border: 2 }).split('\n');
  return hasColors ? lines.map(whiteOnBlack) : lines;
}

/** What the host should know when the address was chosen for them. */
function doubtsAbout(interfaces: Interfaces, port: number): string[] {
  const [chosen, ...others] = networkAddresses(interfaces);
  const listed = others.map(({ address, name }) => `${urlOf(address, port)} (${name})`);
  return [
    chosen?.isVirtual && `This address is that of ${chosen.name}, which phones may not reach.`,
    chosen?.isPrivate === false && 'This is not a private address: strangers may reach it too.',
    others.length > 0 && `If they cannot, give --public-url one of: ${listed.join(', ')}`,
  ].filter((line) => typeof line === 'string');
}

/** How phones reach a server that listens on the home network, or why they cannot. */
export function phoneLines(server: Listening, interfaces: Interfaces, hasColors = false): string[] {
  const address = publicAddress(server, () => interfaces);
  const isChosen = !server.publicUrl && isEveryInterface(server.host);
  if (isLoopback(new URL(address).hostname)) {
    return [
      isChosen
        ? 'This computer is on no network, so phones cannot reach it. Connect it, and start again.'
        : `Phones cannot reach ${address}. Leave out --host and --public-url.`,
    ];
  }
  return [
    ...qrCode(address, hasColors),
    `Phones on this network open ${address}`,
    ...(isChosen ? doubtsAbout(interfaces, server.port) : []),
  ];
}

/** `command` is how this program is run: a clone has no `tablee` on its path. */
export function accountLines(
  { username, password }: HostAccount,
  dataDir: string,
  command = 'tablee',
): string[] {
  const quoted = (word: string): string => (/^[\w./-]+$/.test(word) ? word : JSON.stringify(word));
  const folder = dataDir === DEFAULT_DATA_DIR ? '' : ` --data-dir ${quoted(dataDir)}`;
  return [
    password
      ? `Sign in as ${username}, with the password ${password} (shown only this once)`
      : `Sign in as ${username}`,
    `If you lose the password: ${command} user reset ${quoted(username)} --hosted${folder}`,
  ];
}
