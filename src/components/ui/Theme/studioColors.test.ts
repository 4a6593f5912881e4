import { expect, test } from 'vitest';
import { isLight, studioColors } from './studioColors';

test('a light background gets dark text, and a dark accent white text', () => {
  const colors = studioColors({ bg: '#fed', accent: '#b3261e' });
  expect(colors).toMatchObject({ bg: '#ffeedd', 'on-accent': '#ffffff', lip: '#6f1813' });
  const names = ['surface', 'raised', 'text', 'muted'];
  expect(names.map((name) => isLight(colors[name]))).toEqual([true, true, false, false]);
});

test('what is given is kept, and nothing follows from what is not', () => {
  expect(studioColors({ accent: '#ffcc00', onAccent: '#123456', lip: '#000' })).toEqual({
    accent: '#ffcc00',
    'on-accent': '#123456',
    lip: '#000000',
  });
});
