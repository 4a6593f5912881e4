import type { ColorName } from '../../../protocol/colors';

/** Each colour has a shape of its own, drawn in a 24 × 24 box. */
export const PLAYER_MARKS: Record<ColorName, { fill: string; path: string }> = {
  red: { fill: '#FF6B6B', path: 'M12 2a10 10 0 1 0 .01 0z' },
  green: { fill: '#5BD47A', path: 'M12 1.5L23 21H1z' },
  blue: { fill: '#6AA8FF', path: 'M3 3h18v18H3z' },
  yellow: {
    fill: '#FFDD4A',
    path: 'M12 .8l3.5 7.2 7.9 1.1-5.7 5.5 1.4 7.9L12 18.8l-7.1 3.7 1.4-7.9L.6 9.1 8.5 8z',
  },
  magenta: { fill: '#F67FE0', path: 'M12 .5L22.5 12 12 23.5 1.5 12z' },
  cyan: { fill: '#4FE3EE', path: 'M8 2h8v6h6v8h-6v6H8v-6H2V8h6z' },
  orange: { fill: '#FFA24A', path: 'M3 2h18v10c0 6-5 9-9 11-4-2-9-5-9-11z' },
  white: { fill: '#FFFFFF', path: 'M15 2a10.2 10.2 0 1 0 7 15A9 9 0 0 1 15 2z' },
};
