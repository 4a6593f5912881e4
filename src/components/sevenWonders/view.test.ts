import { expect, test } from 'vitest';
import { wireCard, wireWonder } from '../../catalogue/sevenWonders/wire';
import { CATALOGUE } from './text';
import { faceTextOf, titleOf, wonderTitleOf } from './view';

const babylon = wireWonder('babylone')!;

test('what the simulator sends is read in English', async () => {
  const t = await CATALOGUE.in('en');
  expect(titleOf(t, wireCard('chantier').building)).toBe('Lumber Yard');
  expect(titleOf(t, { idname: 'chantier' })).toBe('Lumber Yard');
  expect(wonderTitleOf(t, babylon)).toBe('Babylon');
  expect(faceTextOf(t, babylon, 'A').text).toBe('Produces 1 clay.');
});

test.each(['fr', 'en'])(
  'another server’s own words stay, in %s, even for a known id',
  async (language) => {
    const t = await CATALOGUE.in(language);
    const faceA = { text: 'Une brique', floors: [{ description: '3 PV' }] };
    expect(titleOf(t, { idname: 'chantier', name: 'Le chantier' })).toBe('Le chantier');
    expect(wonderTitleOf(t, { ...babylon, name: 'Les Jardins' })).toBe('Les Jardins');
    expect(faceTextOf(t, { ...babylon, faceA }, 'A')).toEqual(faceA);
  },
);
