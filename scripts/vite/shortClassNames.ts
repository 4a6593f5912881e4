import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';

function indexIn(list: string[], item: string): string {
  if (!list.includes(item)) list.push(item);
  return list.indexOf(item).toString(36);
}

/** Names a class by its sheet's rank and its own, which spares a phone 2 kB of words. */
export function shortClassNames(): (name: string, file: string) => string {
  // Sheets are compiled in no set order, and two builds must give the same names.
  const sheets = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.module.scss'))
    .map((path) => resolve('src', path))
    .sort();
  const names: Record<string, string[]> = {};
  return (name, file) =>
    `_${indexIn(sheets, resolve(file)).padStart(2, '0')}${indexIn((names[file] ??= []), name)}`;
}
