import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Writes the library's types, with the file extensions that Node's resolution asks for. */
export function declarations(tsconfig: string): Plugin {
  return {
    name: 'declarations',
    writeBundle({ dir = '' }) {
      const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
      execFileSync(process.execPath, [tsc, '--project', tsconfig], { stdio: 'inherit' });
      for (const name of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
        if (!name.endsWith('.d.ts')) continue;
        const types = readFileSync(join(dir, name), 'utf8')
          .replace(/^import '.*\.scss';\n/gm, '')
          .replace(/(from |import\()(['"])(\.[^'"]+)\2/g, '$1$2$3.js$2');
        writeFileSync(join(dir, name), types);
      }
    },
  };
}
