import { existsSync, readdirSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { Fixture } from '../../src/protocol/console';
import { packagePath } from '../paths';

const FOLDERS = { recording: 'recordings', moment: 'moments' } as const;

/** Where the console saves moments: the `fixtures` of the folder it was started in. */
export const ownFixtures = (...segments: string[]): string => resolve('fixtures', ...segments);

/** The package's fixtures and the developer's own, which win where both have a path. */
export function listFixtures(): (Fixture & { file: string })[] {
  const found = [packagePath('fixtures'), ownFixtures()].flatMap((root) =>
    (Object.keys(FOLDERS) as Fixture['kind'][]).flatMap((kind) => {
      const folder = join(root, FOLDERS[kind]);
      const names = existsSync(folder)
        ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
        : [];
      return names
        .filter((name) => /\.json(\.gz)?$/.test(name))
        .sort()
        .map((name) => ({
          kind,
          path: `${FOLDERS[kind]}/${name.replaceAll(sep, '/')}`,
          file: join(folder, name),
        }));
    }),
  );
  return [...new Map(found.map((fixture) => [fixture.path, fixture])).values()];
}
