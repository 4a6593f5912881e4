import clsx from 'clsx';
import { memo, type ReactElement, useId } from 'react';
import type { Sky, Terrain } from '../../../catalogue/definition';
import { range } from '../../../catalogue/lists';
import { ridgePath, seededNumbers } from './landscape';
import styles from './Scene.module.scss';
import { SKIES } from './skies';

export interface SceneProps {
  /** The palette of the backdrop, the sun and the ground. */
  sky: Sky;
  /** Places the stars and shapes the ridges. */
  seed: string | number;
  /** The address of the silhouette that stands before the sun. */
  subject?: string;
  /** Smaller silhouettes on either side. */
  left?: string;
  /** The address of a small drawing, stood to the right of the sun. */
  right?: string;
  /** The outline of the horizon; hills by default. */
  terrain?: Terrain;
  /** Width over height. The picture is cropped to fill its box. */
  ratio?: number;
  /** Where the sun stands, from 0 at the left to 1 at the right. */
  sunAt?: number;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

const HEIGHT = 130;
const GROUND = 117;
const RING_RADII = [133, 96, 69, 49];

/** The picture of every card and banner: a ringed sun, three ridges and dark silhouettes. */
export const Scene = memo(function Scene({
  sky,
  seed,
  subject,
  left,
  right,
  terrain = 'hills',
  ratio = 200 / HEIGHT,
  sunAt = 0.5,
  className,
}: SceneProps): ReactElement {
  const maskId = useId();
  const next = seededNumbers(seed);
  const [backdrop, , , , sun, far, near, ground] = SKIES[sky];
  const width = Math.round(HEIGHT * ratio);
  const sunX = width * sunAt;
  const ridge = (shape: Terrain, base: number, rise: number): string =>
    ridgePath(shape, next, { width, height: HEIGHT, base, rise });
  const stars = range(Math.round(width / 16)).map(
    () => `M${Math.round(next() * width)} ${Math.round(next() * 62)}h.01`,
  );
  const streaks = range(4).map((row) => {
    const start = row % 2 ? sunX + 18 + next() * 30 : sunX - 100 + next() * 24;
    return `M${Math.round(start)} ${20 + row * 13}h${Math.round(32 + next() * 26)}`;
  });
  const figure = (href: string | undefined, x: number, size: number): ReactElement | null =>
    href ? (
      <image href={href} x={x - size / 2} y={GROUND - size * 0.96} width={size} height={size} />
    ) : null;

  return (
    <svg
      className={clsx(styles.scene, className)}
      viewBox={`0 0 ${width} ${HEIGHT}`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden
    >
      <rect width={width} height={HEIGHT} fill={backdrop} />
      {RING_RADII.map((radius, ring) => (
        <circle key={radius} cx={sunX} cy="68" r={radius} fill={SKIES[sky][ring + 1]} />
      ))}
      <path d={stars.join('')} stroke="#FFF6E5" strokeWidth="1.8" opacity="0.7" />
      <path d={streaks.join('')} stroke={sun} strokeWidth="3.6" opacity="0.4" />
      <path d={ridge(terrain, 100, 26)} fill={far} />
      <path d={ridge(terrain, 111, 17)} fill={near} />
      <mask id={maskId} className={styles.silhouettes}>
        {figure(left, sunX - 72, 46)}
        {figure(right, sunX + 72, 40)}
        {figure(subject, sunX, 86)}
      </mask>
      <rect width={width} height={HEIGHT} fill={ground} mask={`url(#${maskId})`} />
      <path d={ridge('hills', GROUND + 1, 5)} fill={ground} />
    </svg>
  );
});
