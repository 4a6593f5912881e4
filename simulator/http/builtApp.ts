import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { JOIN_PATH } from '../../src/protocol/invitation';
import { packagePath } from '../paths';
import { UserError } from '../UserError';
import { ApiError } from './errors';

/** Adds to the app's page what a chat application shows of an invitation. */
type Describe = (page: string, invite: string) => Promise<string>;

/** Serves the app's pages and files from the same port as the API. */
export type Frontend = (app: FastifyInstance, describe?: Describe) => Promise<void>;

const OWN_APP = packagePath('dist', 'app');

/** The icons, the manifest, the service worker and the like, where an app has none of its own. */
function lackedBy(root: string): string[] {
  // The static plug-in takes several roots, but then prefers the last one's uncompressed files.
  return readdirSync(OWN_APP, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => /^(?!assets\/|\.).*\.\w+$/.test(file) && !existsSync(join(root, file)));
}

/** Serves the app that was built in a folder. */
export const appIn =
  (folder: string): Frontend =>
  async (app, describe) => {
    const root = resolve(folder);
    if (root !== OWN_APP && !existsSync(join(root, 'index.html')))
      throw new UserError(`${root} has no index.html: build the app first`);
    await app.register(fastifyStatic, {
      root,
      preCompressed: true,
      cacheControl: false,
      dotfiles: 'ignore',
      setHeaders(response, path) {
        // The names of these files change with their content.
        const isImmutable = path.startsWith(join(root, 'assets', sep));
        response.setHeader(
          'cache-control',
          isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache',
        );
      },
    });
    for (const file of root === OWN_APP ? [] : lackedBy(root))
      // A studio's config may have replaced it.
      if (!app.hasRoute({ method: 'GET', url: `/${file}` }))
        app.get(`/${file}`, (_request, reply) => reply.sendFile(file, OWN_APP));
    app.get<{ Params: { invite: string } }>(`${JOIN_PATH}/:invite`, async (request, reply) => {
      const page = await readFile(join(root, 'index.html'), 'utf8');
      reply.type('text/html; charset=utf-8').header('cache-control', 'no-store');
      return describe?.(page, request.params.invite) ?? page;
    });
    app.setNotFoundHandler((request, reply) => {
      const isPage =
        ['GET', 'HEAD'].includes(request.method) && !/^[^?]*\.\w+(\?|$)/.test(request.url);
      if (!isPage) throw new ApiError(404, 'NotFound', 'There is no such file.');
      return reply.sendFile('index.html');
    });
  };

export const builtApp = appIn(OWN_APP);
