import type { Sky } from '../../../catalogue/definition';

/** Four rings from the outside in, the sun, then the far ridge, the near ridge and the ground. */
type Palette = readonly [string, string, string, string, string, string, string, string];

export const SKIES = {
  ember: ['#7E2C45', '#B5443F', '#E0703F', '#F6A45A', '#FFE3A8', '#B34A38', '#752B30', '#2E1220'],
  rose: ['#5E1C3C', '#962F4B', '#D05A57', '#F09A6E', '#FFE7BC', '#A8404C', '#6B2340', '#2A0E1E'],
  sand: ['#C9622F', '#E38A3B', '#F2B04F', '#F9D27A', '#FFF5CF', '#D3853C', '#9E5128', '#3B1B17'],
  olive: ['#4A5426', '#727C33', '#A5A847', '#D6D174', '#FFF8CE', '#7E8438', '#505827', '#1F2310'],
  leaf: ['#17564F', '#27806A', '#5DAE7A', '#A5D58C', '#F4F7C4', '#3B8A62', '#1E5C47', '#0C2A26'],
  teal: ['#11494F', '#1C7070', '#4A9E88', '#B3CB7E', '#FFEE9E', '#2F8076', '#185456', '#081E22'],
  azure: ['#1B2F6B', '#27539B', '#3C86C4', '#7DC0E4', '#E4F7FF', '#3670AE', '#1F437F', '#0F1B3F'],
  violet: ['#22174A', '#43277A', '#7A429F', '#C671B0', '#FFDCC8', '#6B3A8F', '#3F2268', '#180F33'],
} satisfies Record<Sky, Palette>;
