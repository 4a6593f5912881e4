import { afterEach, expect, test, vi } from 'vitest';
import { queryString } from './queryString';
import { callStatus, request, requestInTurn } from './request';

afterEach(() => vi.unstubAllGlobals());

function serve(answer: () => Response) {
  const fetch = vi.fn(async () => answer());
  vi.stubGlobal('fetch', fetch);
  return fetch;
}

test('a call has the base, the marker and the token, and goes from calling to succeeded', async () => {
  const fetch = serve(() => Response.json({ users: [] }));
  const answer = request('GET', '/users', { token: 'abc' });
  expect(callStatus('GET', '/users')).toEqual({ status: 'calling' });
  expect(await answer).toEqual({ users: [] });
  expect(callStatus('GET', '/users')).toEqual({ status: 'succeeded' });
  expect(fetch.mock.lastCall).toMatchObject([
    '/api/users',
    { headers: { 'x-requested-with': 'XMLHttpRequest', authorization: 'Bearer abc' } },
  ]);
});

test('a duplicate in flight is not repeated', async () => {
  const fetch = serve(() => Response.json({}));
  const first = request('POST', '/tables');
  const second = request('POST', '/tables');
  expect(callStatus('POST', '/tables')).toEqual({
    status: 'failed',
    error: 'api call already in progress',
  });
  await expect(second).rejects.toThrow('api call already in progress');
  await first;
  expect(fetch).toHaveBeenCalledOnce();
});

test('calls made in turn all count, in order', async () => {
  const fetch = serve(() => Response.json({}));
  await Promise.all([1, 2, 3, 4].map((body) => requestInTurn('PATCH', '/users', { body })));
  expect(fetch.mock.calls.map(([, { body }]) => body)).toEqual(['1', '2', '3', '4']);
});

test.each([
  ['a refusal', () => Response.json({ code: 'InvalidEmail' }, { status: 400 }), 'InvalidEmail'],
  ['a page in place of JSON', () => new Response('<html>'), undefined],
  ['no answer', () => Promise.reject(new TypeError('Failed to fetch')), undefined],
])('%s is "api call failed"', async (_name, answer, code) => {
  serve(answer);
  await expect(request('POST', '/x')).rejects.toMatchObject({ message: 'api call failed', code });
  expect(callStatus('POST', '/x')).toEqual({ status: 'failed', error: 'api call failed' });
});

test('a query string escapes its values and leaves out the missing ones', () => {
  expect([queryString({ from: '/a?b=é&c', page: 0, none: undefined }), queryString({})]).toEqual([
    '?from=%2Fa%3Fb%3D%C3%A9%26c&page=0',
    '',
  ]);
});
