import { readFile } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { type Studio, STUDIO_FOLDER } from '../../src/protocol/studio';
import { isFolder } from '../hostFile';
import { packagePath } from '../paths';

async function manifestOf({ name, logo, icon = logo, colors }: Studio): Promise<object> {
  const file = packagePath('dist', 'app', 'manifest.webmanifest');
  return {
    ...JSON.parse(await readFile(file, 'utf8')),
    ...(name && { name, short_name: name }),
    ...(icon && { icons: [{ src: icon, sizes: 'any' }] }),
    ...(colors?.bg && { background_color: colors.bg, theme_color: colors.bg }),
  };
}

/** A studio's own files, and those of the app that would name another. */
export async function studioRoutes(
  app: FastifyInstance,
  studio: Studio | undefined,
  folder: string,
): Promise<void> {
  // Never the config's own folder, which may hold the database.
  if (isFolder(folder))
    await app.register(fastifyStatic, {
      root: folder,
      prefix: `/${STUDIO_FOLDER}/`,
      decorateReply: false,
      dotfiles: 'ignore',
    });
  if (!studio) return;
  app.get('/manifest.webmanifest', (_request, reply) => {
    reply.type('application/manifest+json');
    return manifestOf(studio);
  });
  const icon = studio.icon ?? studio.logo;
  // The picture of a notification.
  if (icon)
    app.get('/icon-192.png', (_request, reply) =>
      reply.redirect(icon.replace(/[^!-~]+/g, encodeURI)),
    );
}
