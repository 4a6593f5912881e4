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

const inline = (svg: string): string =>
  JSON.stringify(`data:image/svg+xml,${encodeURIComponent(svg)}`);

/**
 * What `#icons` in package.json chooses from: a file for a production build, and a data address for
 * the rest. The dev server of Vite 7 would move the code away from its files.
 */
function libraryFiles(name: string, svg: string): Record<string, string> {
  // Vite would put a small file back into the code.
  const address = `new URL('./${name}.svg?no-inline', import.meta.url).href`;
  return {
    [`icons/${name}.svg`]: svg,
    [`icons/${name}.js`]: `export default ${address};\n`,
    [`icons/${name}.inline.js`]: `export default ${inline(svg)};\n`,
  };
}

/**
 * Replaces each `gameIcon('name')` with the address of that game-icons.net drawing: a file of its
 * own in a build, so that it is fetched only when shown, and a data address in development.
 */
export function gameIcons(): Plugin {
  let icons: IconSet | undefined;
  const inLibrary = new Map<string, string>();
  return {
    name: 'game-icons',
    transform: {
      filter: { id: /\.tsx?$/, code: 'gameIcon(' },
      handler(source) {
        const imports = new Set<string>();
        const code = source.replace(CALL, (_call, _quote, name: string) => {
          const icon = (icons ??= readIconSet())[name];
          if (!icon) this.error(`game-icons has no icon named "${name}"`);
          // Tests in Node show no picture, and draw far faster without its bytes.
          if (this.environment.config.consumer === 'server') return `'${name}.svg'`;
          const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${icon.body}</svg>`;
          if (this.environment.mode !== 'build') return inline(svg);
          if (this.environment.config.build.lib) {
            const variable = `icon_${name.replaceAll('-', '_')}`;
            imports.add(`\nimport ${variable} from '#icons/${name}';`);
            inLibrary.set(name, svg);
            return variable;
          }
          // The set's version stands for a hash of each file, which would weigh 2 kB in Terraforming.
          const fileName = `assets/${name}-${iconPackage.version}.svg`;
          const file = this.emitFile({ type: 'asset', fileName, source: svg });
          // Vite's own placeholder for an asset's address, which honours `base`.
          return `"__VITE_ASSET__${file}__"`;
        });
        return { code: code + [...imports].join(''), map: null };
      },
    },
    generateBundle() {
      for (const [name, svg] of inLibrary)
        for (const [fileName, source] of Object.entries(libraryFiles(name, svg)))
          this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
