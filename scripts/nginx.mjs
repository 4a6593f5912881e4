import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Debian puts it in a folder that only root's PATH has. */
export function findNginx() {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, 'nginx')).find((file) => existsSync(file));
}
