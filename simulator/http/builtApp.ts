import { sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../paths';
import { ApiError } from './errors';

/** Serves the app's pages and files from the same port as the API. */
export type Frontend = (app: FastifyInstance) => Promise<void>;

export const builtApp: Frontend = async (app) => {
  await app.register(fastifyStatic, {
    root: packagePath('dist', 'app'),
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
  app.setNotFoundHandler((request, reply) => {
    const isPage =
      ['GET', 'HEAD'].includes(request.method) && !/^[^?]*\.\w+(\?|$)/.test(request.url);
    if (!isPage) throw new ApiError(404, 'NotFound', 'There is no such file.');
    return reply.sendFile('index.html');
  });
};
