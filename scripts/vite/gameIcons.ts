import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import iconPackage from '@iconify-json/game-icons/package.json' with { type: 'json' };
import type { Plugin } from 'vite';

type IconSet = Record<string, { body: string } | undefined>;

const CALL = /\bgameIcon\(\s*(['"])([\w-]+)\1\s*\)/g;

function readIconSet(): IconSet {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  return (JSON.parse(readFileSync(file, 'utf8')) as { icons: IconSet }).icons;
}

/**
 * Replaces each `gameIcon('name')` with the address of that game-icons.net drawing: a file of its
 * own in a build, so that it is fetched only when shown, and a data address in development
 * and in the library, where it must work under any bundler.
 */
export function gameIcons(): Plugin {
  let icons: IconSet | undefined;
  return {
    name: 'game-icons',
    transform: {
      filter: { id: /\.tsx?$/, code: 'gameIcon(' },
      handler(source) {
        const code = source.replace(CALL, (_call, _quote, name: string) => {
          const icon = (icons ??= readIconSet())[name];
          if (!icon) this.error(`game-icons has no icon named "${name}"`);
          // Tests in Node show no picture, and draw far faster without its bytes.
          if (this.environment.config.consumer === 'server') return `'${name}.svg'`;
          const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${icon.body}</svg>`;
          if (this.environment.mode !== 'build' || this.environment.config.build.lib) {
            return JSON.stringify(`data:image/svg+xml,${encodeURIComponent(svg)}`);
          }
          // The set's version stands for a hash of each file, which would weigh 2 kB in Terraforming.
          const fileName = `assets/${name}-${iconPackage.version}.svg`;
          const file = this.emitFile({ type: 'asset', fileName, source: svg });
          // Vite's own placeholder for an asset's address, which honours `base`.
          return `"__VITE_ASSET__${file}__"`;
        });
        return { code, map: null };
      },
    },
  };
}
