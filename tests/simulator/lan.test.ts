import { renderUnicodeCompact } from 'uqr';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hostAccount } from '../../simulator/accounts/hostAccount';
import { accountLines, phoneLines } from '../../simulator/cli/lan';
import { networkAddresses } from '../../simulator/publicAddress';
import { readSettings } from '../../simulator/settings';
import { call, signIn } from '../support/client';
import { spawnSimulator } from '../support/process';
import { temporaryFolder, testSimulator } from '../support/simulator';

const computer = (addresses: Record<string, string>) => ({
  lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  ...Object.fromEntries(
    Object.entries(addresses).map(([name, address]) => [
      name,
      [{ address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal: false }],
    ]),
  ),
});

test('`lan` is hosted mode, open and on every interface, unless told otherwise', () => {
  const usual = { hosted: true, host: '0.0.0.0', open: true };
  expect(readSettings({ lan: true }, {})).toMatchObject(usual);
  expect(readSettings({}, { LAN: 'Yes' })).toMatchObject(usual);
  expect(readSettings({ lan: true, host: '127.0.0.1' }, { OPEN: '0' })).toMatchObject({
    hosted: true,
    host: '127.0.0.1',
    open: false,
  });
  expect(readSettings({}, { LAN: '0' })).toMatchObject({ hosted: false, host: '127.0.0.1' });
  expect(() => readSettings({}, { LAN: 'wifi' })).toThrow('LAN must be true or false');
});

test.each([
  [{ docker0: '172.17.0.1', wlan0: '10.0.0.8' }, ['wlan0', 'docker0']],
  [
    { vboxnet0: '192.168.56.1', utun3: '10.8.0.2', en0: '172.20.10.2' },
    ['en0', 'vboxnet0', 'utun3'],
  ],
  [{ 'vEthernet (WSL)': '192.168.80.1', 'Wi-Fi': '192.168.1.20' }, ['Wi-Fi', 'vEthernet (WSL)']],
  [{ eth0: '203.0.113.5', eth1: '10.1.1.1', eth2: '192.168.0.2' }, ['eth2', 'eth1', 'eth0']],
  [{ eth0: '169.254.3.4', eth1: 'fe80::1' }, []],
])('the addresses of %j are tried as %j', (addresses, names) => {
  expect(networkAddresses(computer(addresses)).map(({ name }) => name)).toEqual(names);
});

describe('what is printed', () => {
  const printed = (addresses, settings = {}) =>
    phoneLines({ host: '0.0.0.0', port: 3000, ...settings }, computer(addresses)).join('\n');
  const HOME = { docker0: '172.17.0.1', wlan0: '192.168.1.20' };

  test('the address, its QR code and the other addresses', () => {
    expect(printed(HOME)).toBe(
      [
        renderUnicodeCompact('http://192.168.1.20:3000', { border: 2 }),
        'Phones on this network open http://192.168.1.20:3000',
        'If they cannot, give --public-url one of: http://172.17.0.1:3000 (docker0)',
      ].join('\n'),
    );
  });

  test('a public address that was given is the only one', () => {
    expect(printed(HOME, { publicUrl: 'http://games.test/' })).toMatch(/open http:\/\/games.test$/);
  });

  test.each([
    [{}, {}, /^This computer is on no network/],
    [HOME, { host: '127.0.0.1' }, /^Phones cannot reach http:\/\/127.0.0.1:3000/],
    [{ tun0: '10.8.0.2' }, {}, /that of tun0, which phones may not reach/],
    [{ eth0: '203.0.113.5' }, {}, /not a private address/],
  ])('%j with %j is warned of', (addresses, settings, warning) => {
    expect(printed(addresses, settings)).toMatch(warning);
  });

  test('the command that resets the password names a folder that is not the usual one', () => {
    const command = (folder: string) => accountLines({ username: 'host' }, folder)[1];
    expect(command('data')).toMatch(/tablee user reset host --hosted$/);
    expect(command('my games')).toMatch(/--hosted --data-dir "my games"$/);
  });
});

test('a player who is named host keeps their account, and gets no right', async () => {
  const { url, store } = await testSimulator({ hosted: true });
  const body = { username: 'Host', email: 'someone@tablee.example', password: 'a long password' };
  await call(url, 'POST', '/userinfo/signup', { body });
  expect((await hostAccount(store)).username).toBe('host2');
  expect((await signIn(url, 'Host', body.password)).admin).toBeFalsy();
});

test(
  'the first run makes the host’s account, and the next keeps it',
  { tags: 'full' },
  async () => {
    const flags = ['--lan', '--host', '127.0.0.1', '--data-dir', temporaryFolder()];
    async function run() {
      const server = await spawnSimulator(flags);
      onTestFinished(async () => void (await server.stop()));
      await expect.poll(server.output).toContain('user reset host');
      return server;
    }
    const first = await run();
    const [, password] = /as host, with the password ([a-z]{12}) /.exec(first.output());
    await first.stop();
    const second = await run();
    expect(second.output()).toContain('Sign in as host\n');
    expect(await signIn(second.url, 'host', password)).toMatchObject({
      admin: true,
      canPlay7wonders: true,
      verifiedEmail: true,
    });
    const config = await (await fetch(`${second.url}/config.json`)).json();
    expect(config).toMatchObject({ demo: false, mail: false, publicUrl: second.url });
  },
);
