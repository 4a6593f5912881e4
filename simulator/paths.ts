import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function packageRootAbove(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : packageRootAbove(dirname(folder));
}

const ROOT = packageRootAbove(dirname(fileURLToPath(import.meta.url)));

/** A path inside the package, whether it runs from its sources or from its build. */
export function packagePath(...segments: string[]): string {
  return join(ROOT, ...segments);
}
