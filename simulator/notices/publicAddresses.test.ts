import { expect, test } from 'vitest';
import { isPublicHttps, publicOnly } from './publicAddresses';

// Only text is judged here: nothing is resolved, and nothing is connected to.

test.each([
  'https://fcm.googleapis.com/fcm/send/abc:def',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://db5p.notify.windows.com:443/w/?token=abc',
  'https://93.184.216.34/abc',
  'https://[2606:2800:220:1::1]/abc',
])('%s is a public HTTPS address', (endpoint) => expect(isPublicHttps(endpoint)).toBe(true));

test.each([
  '',
  'push.example.org/abc',
  'http://push.example.org/',
  'file:///abc',
  'https://user:secret@push.example.org/',
  'https://push.example.org:8443/',
  ...[
    ...['localhost', 'LOCALHOST.', 'app.localhost', 'nas', 'nas.', 'printer.local'],
    ...['db.internal', 'box.home.arpa', '127.0.0.1', '127.1', '2130706433', '0x7f.0.0.1'],
    ...['0177.0.0.1', '①②⑦.0.0.1', '0.0.0.0', '10.0.0.1', '172.16.0.1', '192.168.1.1'],
    ...['169.254.1.1', '100.64.0.1', '198.18.0.1', '224.0.0.1', '255.255.255.255', '[::]'],
    ...['[::1]', '[::ffff:10.0.0.1]', '[::10.0.0.1]', '[64:ff9b::a00:1]', '[2002:a00:1::]'],
    ...['[fe80::1]', '[fd00::1]', '[fec0::1]', '[ff02::1]', '[2001:db8::1]'],
  ].map((host) => `https://${host}/abc`),
])('"%s" is not', (endpoint) => expect(isPublicHttps(endpoint)).toBe(false));

const lookUp = (resolve, options) =>
  new Promise((done) => publicOnly(resolve)('push.example', options, (...answer) => done(answer)));
const giving =
  (...list: string[]) =>
  async () =>
    list.map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));

test('a name is connected to at the addresses that were checked, in the form that Node asks for', async () => {
  const resolve = giving('93.184.216.34', '2606:2800:220:1::1');
  expect(await lookUp(resolve, { all: true })).toEqual([null, await resolve()]);
  expect(await lookUp(resolve, {})).toEqual([null, '93.184.216.34', 4]);
});

test.each([
  ['a private address', giving('10.0.0.1')],
  ['one among public ones', giving('93.184.216.34', '::1')],
  ['no address', giving()],
  ['an error', () => Promise.reject(new Error('ENOTFOUND'))],
])('a name that gives %s is refused', async (_name, resolve) => {
  expect(await lookUp(resolve, { all: true })).toEqual([expect.any(Error), []]);
});
