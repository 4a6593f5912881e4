import type { ReactElement } from 'react';
import type { ColorName } from '../../../protocol/colors';
import styles from './PlayerMark.module.scss';
import { PLAYER_MARKS } from './shapes';

export interface PlayerMarkProps {
  /** Picks the shape too, so that colour is never the only cue. */
  color: ColorName;
  /** In pixels, or in the units of the drawing around it. */
  size?: number;
  /** Sets it on a dark disc, to stand out on a tile or a map. */
  disc?: boolean;
  /** Its centre, when it is placed inside another SVG drawing. */
  at?: { x: number; y: number };
  /** Whose it is. Without it, the mark is decoration. */
  label?: string;
}

export function PlayerMark({ color, size = 18, disc, at, label }: PlayerMarkProps): ReactElement {
  const { fill, path } = PLAYER_MARKS[color];
  return (
    <svg
      className={styles.mark}
      viewBox={disc ? '-7 -7 38 38' : '-2 -2 28 28'}
      width={size}
      height={size}
      x={at && at.x - size / 2}
      y={at && at.y - size / 2}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      {disc && <circle cx="12" cy="12" r="19" />}
      <path d={path} fill={fill} />
    </svg>
  );
}
