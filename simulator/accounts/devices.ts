import type { Device } from '../../src/protocol/account';

type Marks = Record<string, RegExp>;

// Each also claims to be some of those below it.
const BROWSERS: Marks = {
  Edge: /\bEdg(A|iOS)?\//,
  Opera: /\bOP[RT]\//,
  'Samsung Internet': /\bSamsungBrowser\//,
  Firefox: /\b(Firefox|FxiOS)\//,
  Chrome: /(Chrome|CriOS)\//,
  Safari: /\bSafari\//,
};
const SYSTEMS: Marks = {
  iPhone: /\biPhone\b/,
  iPad: /\biPad\b/,
  Android: /\bAndroid\b/,
  Windows: /\bWindows\b/,
  ChromeOS: /\bCrOS\b/,
  Mac: /\bMacintosh\b/,
  Linux: /\bLinux\b/,
};

/** Enough to know one's own devices by. The header itself, which says more, is never stored. */
export function deviceOf(userAgent = ''): Device {
  const among = (marks: Marks): string | undefined =>
    Object.entries(marks).find(([, mark]) => mark.test(userAgent))?.[0];
  return { browser: among(BROWSERS), system: among(SYSTEMS) };
}
