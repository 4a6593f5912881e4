import type { CSSProperties } from 'react';
import type { ThemeDefinition } from '../../../catalogue/definition';
import { GAMES, isKnownGame } from '../../../catalogue/games';
import { at } from '../../../catalogue/lists';
import type { GameKey } from '../../../protocol/games';

export type ThemeName = 'portal' | 'hunt' | GameKey;

/** A studio's colours take the place of the portal's, before anything is drawn. */
export const SITE_THEMES = {
  portal: {
    colors: {
      bg: '#14122b',
      surface: '#211e44',
      raised: '#332e61',
      muted: '#bfb8e0',
      accent: '#ffc24b',
      lip: '#b5761a',
    },
    titles: 'serif',
  },
  hunt: {
    colors: {
      bg: '#fff1de',
      surface: '#ffffff',
      raised: '#f8ddc4',
      muted: '#70486a',
      accent: '#c2185b',
      lip: '#7d0c39',
    },
    titles: 'serif',
  },
} satisfies Record<string, ThemeDefinition>;

export function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
}

/** `color-mix` would do it, from Chromium 111. */
export function blend(color: string, other: string, share: number): number[] {
  return channelsOf(color).map((channel, index) =>
    Math.round(channel * share + at(channelsOf(other), index) * (1 - share)),
  );
}

export interface ThemeAttributes {
  'data-tablee': ThemeName;
  'data-titles': ThemeDefinition['titles'];
  style: CSSProperties;
}

/** What puts an element, and all that it holds, in a theme. A page's `--tablee-*` come first. */
export function themeAttributes(name: ThemeName): ThemeAttributes {
  const { colors, titles } = isKnownGame(name) ? GAMES[name].theme : SITE_THEMES[name];
  const tokens = Object.entries(colors).flatMap(([token, color]) => [
    [`--${token}`, `var(--tablee-${token}, ${color})`],
    [`--${token}-channels`, `var(--own-${token}, ${channelsOf(color).join(' ')})`],
  ]);
  const style = {
    '--well': `var(--own-well, rgb(${blend(colors.bg, '#000000', 0.65)}))`,
    '--line': `var(--own-line, rgb(${blend(colors.muted, colors.bg, 0.55)}))`,
    ...Object.fromEntries(tokens),
  };
  return { 'data-tablee': name, 'data-titles': titles, style };
}
