import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const MODULE = 'virtual:survey';
/** A script's name, so that its `gameIcon` calls are resolved like any other's. */
const FILE = '/virtual-survey.ts';

function sources(pattern: RegExp): { path: string; text: string }[] {
  return readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => pattern.test(path) && !/stories|\.test\./.test(path))
    .map((path) => ({ path, text: readFileSync(`src/${path}`, 'utf8') }));
}

/** How many times each length in pixels is written in these declarations. */
function lengthsIn(declarations: RegExp): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { text } of sources(/\.scss$/))
    for (const [declaration] of text.matchAll(declarations))
      for (const [length] of declaration.matchAll(/(?<![\d.-])\d+(?=px)/g))
        counts[length] = (counts[length] ?? 0) + 1;
  return counts;
}

/** Each icon's name, and the folders that draw it. */
function icons(): [string, Set<string>][] {
  const users = new Map<string, Set<string>>();
  for (const { path, text } of sources(/\.tsx?$/))
    for (const [, name = ''] of text.matchAll(/\bgameIcon\(\s*'([\w-]+)'/g))
      users.set(name, (users.get(name) ?? new Set<string>()).add(path.split(/[\\/]/)[1] ?? ''));
  return [...users].sort(([a], [b]) => a.localeCompare(b));
}

/** Tells the design pages what has no list of its own: the icons, gaps and type sizes in use. */
export function survey(): Plugin {
  return {
    name: 'survey',
    resolveId: (id) => (id === MODULE ? FILE : undefined),
    load(id) {
      if (id !== FILE) return undefined;
      const drawn = icons().map(
        ([name, users]) =>
          `{ name: '${name}', users: ${JSON.stringify([...users])}, src: gameIcon('${name}') }`,
      );
      return `
        export const ICONS = [${drawn.join()}];
        export const GAPS = ${JSON.stringify(lengthsIn(/\b(gap|padding|margin)[\w-]*:[^;]+|@include (row|column)\(.*/g))};
        export const TYPE_SIZES = ${JSON.stringify(lengthsIn(/\bfont(-size)?:[^;/]+|@include title\(.*/g))};`;
    },
  };
}
