import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { dependencies, devDependencies, engines } from '../../package.json';
import { gamekeySchema } from '../../src/catalogue/custom/schema';
import { packagePath } from '../paths';
import { UserError } from '../UserError';

export interface Names {
  key: string;
  title: string;
}

/** As `template/` calls its game. */
const TEMPLATE: Names = { key: 'my-game', title: 'My Game' };

const RUNNERS = ['react', 'react-dom', 'tsx'] as const;
const TOOLS = [
  ...['@storybook/react-vite', '@types/node', '@types/react', '@types/react-dom'],
  ...['@vitejs/plugin-react', 'storybook', 'typescript', 'vite', 'vitest'],
] as (keyof typeof devDependencies)[];

/** "Été indien" has the key `ete-indien`. The title keeps only what is safe in code and in HTML. */
export function namesFrom(name: string): Names {
  const words =
    name
      .normalize()
      .replaceAll("'", '’')
      .match(/[\p{L}\p{N}’]+/gu) ?? [];
  const key = words
    .join('-')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replaceAll('’', '-')
    .toLowerCase();
  const { issues } = v.safeParse(gamekeySchema, key);
  if (issues)
    throw new UserError(`"${name}" would give the key "${key}", and ${issues[0].message}`);
  return {
    key,
    title: words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' '),
  };
}

function manifestOf({ key }: Names, tablee: string): object {
  const pinned = (names: readonly (keyof typeof devDependencies)[]): object =>
    Object.fromEntries(names.map((name) => [name, devDependencies[name]]));
  return {
    name: key,
    private: true,
    type: 'module',
    engines,
    scripts: {
      start: 'vite build && tsx server.ts serve',
      test: 'tsc && vitest run',
      storybook: 'storybook dev --port 6006',
      tablee: 'tsx server.ts',
    },
    dependencies: { ...pinned(RUNNERS), tablee, valibot: dependencies.valibot },
    devDependencies: pinned(TOOLS),
    // Each comes built. Only a git URL needs its script.
    allowScripts: {
      esbuild: false,
      '@photostructure/sqlite': false,
      [tablee]: !tablee.endsWith('.tgz'),
    },
  };
}

/** Copies the template under the game's names. `tablee` is the dependency, as npm reads it. */
export function writeProject(folder: string, names: Names, tablee: string): void {
  const renamed = (text: string): string =>
    text.replace(new RegExp(`${TEMPLATE.key}|${TEMPLATE.title}`, 'g'), (found) =>
      found === TEMPLATE.key ? names.key : names.title,
    );
  const template = packagePath('template');
  for (const path of readdirSync(template, { recursive: true, encoding: 'utf8' })) {
    const source = join(template, path);
    if (statSync(source).isDirectory()) continue;
    const bytes = readFileSync(source);
    // npm packs no file named .gitignore.
    const target = join(folder, renamed(path).replace(/^gitignore$/, '.gitignore'));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(
      target,
      path.endsWith('.gz')
        ? gzipSync(renamed(gunzipSync(bytes).toString()))
        : renamed(bytes.toString()),
    );
  }
  writeFileSync(
    join(folder, 'package.json'),
    `${JSON.stringify(manifestOf(names, tablee), null, 2)}\n`,
  );
}
