import { posix } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

/** The fonts, the tokens and the reset, from `guest/base.scss`. */
const BASE = 'styles/base.css';

const bytesOf = (file: Rolldown.OutputAsset | Rolldown.OutputChunk | undefined): Buffer =>
  Buffer.from(file?.type === 'asset' ? file.source : '');

/** Every chunk, each after those that it imports: the order in which their styles apply. */
function inOrderOfImport(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  const seen = new Set<string>();
  function from(name: string): Rolldown.OutputChunk[] {
    const chunk = bundle[name];
    if (chunk?.type !== 'chunk' || seen.has(name)) return [];
    seen.add(name);
    return [...chunk.imports.flatMap(from), chunk];
  }
  const chunks = ['components/index.js', ...Object.keys(bundle).filter(isScript)];
  return chunks.flatMap(from);
}

const isScript = (name: string): boolean => name.endsWith('.js') && !name.endsWith('.scss.js');

/**
 * Has each module import its own styles, through `#styles` in package.json, where a tool that
 * cannot follow gets nothing. For those, writes `styles.css`: all of them, with the fonts inside.
 */
export function ownStyles(): Plugin {
  return {
    name: 'own-styles',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const sheets = [BASE];
        for (const chunk of inOrderOfImport(bundle)) {
          const own = [...(chunk.viteMetadata?.importedCss ?? [])];
          if (own.length === 0) continue;
          sheets.push(...own);
          const imports = [...new Set([BASE, ...own])].map((sheet) => `import '#${sheet}';\n`);
          chunk.code = imports.join('') + chunk.code;
        }
        const source = [...new Set(sheets)]
          .map((sheet) =>
            String(bytesOf(bundle[sheet])).replace(
              /url\((\.[^)?]+\.woff2)[^)]*\)/g,
              (_url, font: string) => {
                const bytes = bytesOf(bundle[posix.join(posix.dirname(sheet), font)]);
                return `url(data:font/woff2;base64,${bytes.toString('base64')})`;
              },
            ),
          )
          .join('');
        this.emitFile({ type: 'asset', fileName: 'styles.css', source });
        this.emitFile({ type: 'asset', fileName: 'styles/none.js', source: 'export {};\n' });
      },
    },
  };
}
