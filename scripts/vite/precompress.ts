import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** Writes a `.gz` and a `.br` beside each text file of the build, for the server to send as they are. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = '' }) {
      const names = (await readdir(dir)).includes('assets')
        ? await readdir(join(dir, 'assets'))
        : [];
      const texts = names
        .filter((name) => /\.(js|css|svg)$/.test(name))
        .map((name) => join(dir, 'assets', name));
      await Promise.all(
        texts.map(async (file) => {
          const content = await readFile(file);
          await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
          await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
        }),
      );
    },
  };
}
