import type { ReactElement } from 'react';
import styles from './Glyph.module.scss';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  arrow: 'M4 12h15M13 6l6 6-6 6',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  check: 'M5 13l4.5 4.5L19 7',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  again: 'M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4v5h-5',
  undo: 'M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3',
  clock: 'M12 3a9 9 0 1 0 .01 0zM12 8v4l3 2',
  chat: 'M4 5h16v11H10l-6 4z',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 6h16M4 12h16M4 18h16',
  help: 'M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.3-2 3M12 20v.01',
  bulb: 'M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7zM10 21h4',
  warning: 'M12 5v9M12 19v.01',
  search: 'M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5L20 20',
  phone: 'M7 3h10v18H7zM12 17v.01',
  screen: 'M3 5h18v11H3zM8 20h8',
  television: 'M3 8h18v12H3zM8 3l4 5 4-5',
};

export type GlyphName = keyof typeof PATHS;
export const GLYPH_NAMES = /* @__PURE__ */ Object.keys(PATHS) as GlyphName[];

export interface GlyphProps {
  /** Which of the line drawings to show. */
  name: GlyphName;
  /** In pixels; the size of the text by default. */
  size?: number;
}

/** A line symbol of the interface. Always decoration: its control carries the name. */
export function Glyph({ name, size }: GlyphProps): ReactElement {
  return (
    <svg className={styles.glyph} viewBox="0 0 24 24" style={{ fontSize: size }} aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
