import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { JOIN_PATH } from '../../src/protocol/invitation';
import { packagePath } from '../paths';
import { ApiError } from './errors';

/** Adds to the app's page what a chat application shows of an invitation. */
type Describe = (page: string, invite: string) => Promise<string>;

/** Serves the app's pages and files from the same port as the API. */
export type Frontend = (app: FastifyInstance, describe?: Describe) => Promise<void>;

export const builtApp: Frontend = async (app, describe) => {
  const root = packagePath('dist', 'app');
  await app.register(fastifyStatic, {
    root,
    preCompressed: true,
    cacheControl: false,
    dotfiles: 'ignore',
    setHeaders(response, path) {
      // The names of these files change with their content.
      const isImmutable = path.includes(`${sep}app${sep}assets${sep}`);
      response.setHeader(
        'cache-control',
        isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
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
