import type { AppConfig } from '../../src/protocol/config';

function originsOf(addresses: (string | undefined)[]): string[] {
  const absolute = addresses.flatMap((address) =>
    address && URL.canParse(address) ? new URL(address).origin : [],
  );
  return [...new Set(absolute)];
}

/** Lets a page load from this server and from the origins that its config names, and nowhere else. */
export function securityHeaders(config: AppConfig): Record<string, string> {
  const pictures = Object.values(config.galleries ?? {}).flatMap((gallery) =>
    gallery.map(({ src }) => src),
  );
  const sockets = originsOf([config.socketUrl]).map((origin) => origin.replace(/^http/, 'ws'));
  const policy = {
    'default-src': ["'self'"],
    'connect-src': ["'self'", ...originsOf([config.apiBase, config.huntBase]), ...sockets],
    'img-src': [
      "'self'",
      'data:',
      'blob:',
      ...originsOf([config.assetsBase, config.huntBase, ...pictures]),
    ],
    'style-src-attr': ["'unsafe-inline'"],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'self'"],
  };
  return {
    'content-security-policy': Object.entries(policy)
      .map(([directive, sources]) => `${directive} ${sources.join(' ')}`)
      .join('; '),
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'SAMEORIGIN',
    // A mailed link's token is in the page's address.
    'referrer-policy': 'same-origin',
    'permissions-policy': 'camera=(), microphone=(), geolocation=()',
  };
}
