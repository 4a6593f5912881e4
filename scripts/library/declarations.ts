import { existsSync } from 'node:fs';
import { join } from 'node:path';

const RELATIVE_IMPORT = /(?<=(?:from |import\()['"])\.[^'"]*/g;

/** Puts a declaration beside its module, and names its imports in full, as Node's resolution asks. */
export function besideItsModule(
  filePath: string,
  content: string,
): { filePath: string; content: string } {
  const source = filePath.replace('/dist/library/', '/');
  return {
    filePath: filePath.replace('/dist/library/src/', '/dist/library/'),
    content: content.replace(RELATIVE_IMPORT, (path) => {
      // An inferred type may be imported from a folder.
      const isFolder = existsSync(join(source, '..', path, 'index.ts'));
      return `${path.replace('../src/', '../')}${isFolder ? '/index' : ''}.js`;
    }),
  };
}
