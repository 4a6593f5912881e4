import { expect, test } from 'vitest';
import { builtApp } from '../../simulator/http/builtApp';
import { testSimulator } from '../support/simulator';

const POLICY = [
  "default-src 'self'",
  "connect-src 'self'",
  "img-src 'self' data: blob:",
  "style-src-attr 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'self'",
];

test('pages, answers and refusals are protected, and none asks for HTTPS', async () => {
  const { url } = await testSimulator({}, { frontend: builtApp });
  const statuses = { '/': 200, '/login': 200, '/api/health': 200, '/no.png': 404, '/%ff': 400 };
  for (const [path, status] of Object.entries(statuses)) {
    const response = await fetch(url + path);
    expect(response.status, path).toBe(status);
    expect(Object.fromEntries(response.headers), path).toMatchObject({
      'content-security-policy': POLICY.join(';'),
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'SAMEORIGIN',
      'referrer-policy': 'same-origin',
      'permissions-policy': 'camera=(), microphone=(), geolocation=()',
    });
    const names = [...response.headers.keys()];
    expect(names.filter((name) => /^(strict-transport|cross-origin)-/.test(name))).toEqual([]);
  }
});

test('a reply that the development server takes over gets no policy', async () => {
  const frontend = async (app) =>
    app.setNotFoundHandler((_request, reply) => void reply.hijack().raw.end('Vite'));
  const response = await fetch((await testSimulator({}, { frontend })).url);
  expect(await response.text()).toBe('Vite');
  expect(response.headers.get('content-security-policy')).toBeNull();
});
