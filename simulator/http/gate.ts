import type { IncomingMessage } from 'node:http';
import { type Refusal, refuse } from '../../src/protocol/outcome';
import { isLoopback, type Settings } from '../settings';

const FORWARDING_HEADER = /^(forwarded|via|x-real-ip|x-forwarded-.*)$/;
const DEMO_IS_LOCAL = refuse(
  'DemoIsLocal',
  'Demo mode answers on loopback only. Set HOSTED=1 to publish this server.',
);
const FOREIGN_ORIGIN = refuse('ForeignOrigin', 'Pages of this origin may not call this server.');

function urlOf(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

function isAllowedOrigin(origin: string, host: string | undefined, settings: Settings): boolean {
  const url = urlOf(origin);
  if (!url) return false;
  if (!settings.hosted) return isLoopback(url.hostname);
  return url.host === host || url.origin === urlOf(settings.publicUrl ?? '')?.origin;
}

/** Why a request, or a socket's handshake, may not come in at all. */
export function turnAway(
  { headers, httpVersion }: IncomingMessage,
  settings: Settings,
): Refusal | undefined {
  if (!settings.hosted) {
    // The demo accounts' password is public, so a proxy must not publish them by accident.
    // A bare nginx `proxy_pass` adds no header, but speaks HTTP/1.0, which no browser does.
    const isForwarded =
      httpVersion === '1.0' || Object.keys(headers).some((name) => FORWARDING_HEADER.test(name));
    const hostname = urlOf(`http://${headers.host}`)?.hostname ?? '';
    if (isForwarded || !isLoopback(hostname)) return DEMO_IS_LOCAL;
  }
  const { origin, host } = headers;
  return origin === undefined || isAllowedOrigin(origin, host, settings)
    ? undefined
    : FOREIGN_ORIGIN;
}
