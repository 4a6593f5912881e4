import type { FastifyReply } from 'fastify';
import helmet from 'helmet';
import type { AppConfig } from '../../src/protocol/config';

function originsOf(addresses: (string | undefined)[]): string[] {
  const absolute = addresses.flatMap((address) =>
    address && URL.canParse(address) ? new URL(address).origin : [],
  );
  return [...new Set(absolute)];
}

/** Lets a page load from this server and from the origins that its config names, and nowhere else. */
function policyOf(config: AppConfig): Record<string, string[]> {
  const pictures = Object.values(config.galleries ?? {}).flatMap((gallery) =>
    gallery.map(({ src }) => src),
  );
  const sockets = originsOf([config.socketUrl]).map((origin) => origin.replace(/^http/, 'ws'));
  const { logo, icon, fonts, stylesheet } = config.studio ?? {};
  const styles = originsOf([stylesheet, ...Object.values(fonts ?? {})]);
  return {
    'default-src': ["'self'"],
    'connect-src': ["'self'", ...originsOf([config.apiBase, config.huntBase]), ...sockets],
    'img-src': [
      "'self'",
      'data:',
      'blob:',
      ...originsOf([config.assetsBase, config.huntBase, logo, icon, ...pictures]),
    ],
    ...(styles.length > 0 && {
      'style-src': ["'self'", ...styles],
      'font-src': ["'self'", ...styles],
    }),
    'style-src-attr': ["'unsafe-inline'"],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'self'"],
  };
}

/** Gives the function that sets the security headers on a reply. */
export function securityHeaders(config: AppConfig): (reply: FastifyReply) => void {
  const protect = helmet({
    // The default policy would upgrade requests, and a home network speaks plain HTTP.
    contentSecurityPolicy: { useDefaults: false, directives: policyOf(config) },
    strictTransportSecurity: false,
    // Browsers complain of these two over plain HTTP.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // Another server's app may show this one's hunt pictures.
    crossOriginResourcePolicy: false,
    // A mailed link's token is in the page's address.
    referrerPolicy: { policy: 'same-origin' },
  });
  return ({ request, raw }) => {
    raw.setHeader('permissions-policy', 'camera=(), microphone=(), geolocation=()');
    protect(request.raw, raw, () => undefined);
  };
}
