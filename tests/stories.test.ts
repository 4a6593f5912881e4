import { readdirSync, readFileSync } from 'node:fs';
import { loadCsf } from 'storybook/internal/csf-tools';
import { expect, test } from 'vitest';
import * as library from '../src/components';
import { GAME_KEYS, PROTOCOLS } from '../src/protocol/games';

/** "sevenWonders" has the area "Seven Wonders". */
const areaOf = (gamekey: string) =>
  gamekey
    .replace(/[A-Z]/g, ' $&')
    .replace(/^./, (first) => first.toUpperCase())
    .replaceAll(' The ', ' the ');
const AREAS = ['UI', 'Frame', 'Portal', 'Hunt', ...GAME_KEYS.map(areaOf)];

const files = readdirSync('src', { recursive: true })
  .filter((name) => name.endsWith('.stories.tsx'))
  .map((name) => {
    const source = readFileSync(`src/${name}`, 'utf8');
    const csf = loadCsf(source, { fileName: name, makeTitle: (title) => title }).parse();
    return { source, title: csf.meta.title, tags: csf.indexInputs.flatMap((story) => story.tags) };
  });

test('titles are <Area>/<Group>/<Component>', () => {
  const pattern = new RegExp(`^(${AREAS.join('|')})/[^/]+/[^/]+$`);
  expect(files.map(({ title }) => title).filter((title) => !pattern.test(title))).toEqual([]);
});

test.each(GAME_KEYS)('%s has a story for every phase, a timeline and a gallery', (gamekey) => {
  const area = areaOf(gamekey);
  const own = files.filter(
    ({ title }) => title.startsWith(`${area}/`) && !title.includes('/Table/'),
  );
  const phases = ['INTRO', ...PROTOCOLS[gamekey].phases, 'GAME_OVER'];
  expect(
    phases.filter((phase) => !own.some(({ tags }) => tags.includes(`phase:${phase}`))),
  ).toEqual([]);
  expect(own.map(({ title }) => title)).toEqual(
    expect.arrayContaining([`${area}/Screen/Timeline`, `${area}/Cards/Gallery`]),
  );
});

/** Only the written scene has this phase. It has no board, and so never gets the wide table. */
const BOARDLESS = { throughTheAges: ['MAIN'] };

test.each(GAME_KEYS)('%s has a story of its wide table for every phase', (gamekey) => {
  const { tags } = files.find(({ title }) => title.startsWith(`${areaOf(gamekey)}/Table/`));
  const phases = [...PROTOCOLS[gamekey].phases, 'GAME_OVER'];
  expect(phases.filter((phase) => !tags.includes(`phase:${phase}`))).toEqual(
    BOARDLESS[gamekey] ?? [],
  );
});

test('every exported component is shown by a story', () => {
  const components = Object.entries(library)
    .filter(([name, value]) => /^[A-Z][a-z]/.test(name) && !value.Provider)
    .map(([, component]) => (component.type ?? component).name);
  const isShown = (name: string) =>
    files.some(
      ({ source, title }) =>
        title.endsWith(`/${name}`) || new RegExp(`(component: |<)${name}\\b`).test(source),
    );
  expect(components.length).toBeGreaterThan(50);
  expect(components.filter((name) => !isShown(name))).toEqual([]);
});

test('each component of the design system says when to use it', () => {
  const pages = files.filter(({ title }) => /^UI\/(?!Guide)/.test(title));
  expect(pages.length).toBeGreaterThan(20);
  const bare = pages.filter(({ source }) => !/usage: {\s+when:[^]+ do:[^]+ dont:/.test(source));
  expect(bare.map(({ title }) => title)).toEqual([]);
});
