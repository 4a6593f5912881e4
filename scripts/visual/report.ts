import type { Change } from './compare.ts';

const SIDES = { changed: ['before', 'after', 'difference'], added: ['after'], removed: ['before'] };

function section({ story, kind, pixels }: Change): string {
  const figures = SIDES[kind].map(
    (side) =>
      `<figure><figcaption>${side}</figcaption><a href="${story}.${side}.png"><img src="${story}.${side}.png" alt="${side}"></a></figure>`,
  );
  return `<h2>${story} <small>${kind}${pixels ? `, ${pixels} pixels` : ''}</small></h2><div>${figures.join('')}</div>`;
}

/** A page that shows each change's pictures side by side. */
export function reportOf(changes: Change[]): string {
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Visual changes</title>
<style>
  body { margin: 24px; background: #14122b; color: #fff6e5; font: 16px system-ui }
  small, figcaption { color: #bfb8e0; font-weight: 400 }
  div { display: flex; gap: 16px } figure { min-width: 0; margin: 0 } img { max-width: 100% }
</style>
<h1>${changes.length} visual change${changes.length === 1 ? '' : 's'}</h1>
<p>Accept them with <code>npm run test:visual -- --update</code>.</p>
${changes.map(section).join('\n')}`;
}
