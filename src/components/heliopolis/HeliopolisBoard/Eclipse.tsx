import { type ReactElement, useId } from 'react';
import { range } from '../../../catalogue/lists';

export interface EclipseProps {
  /** The steps taken, out of `size`. */
  steps: number;
  size: number;
  className?: string;
}

const SUN = 27;

/** The sun, with one ray for each step left, and the moon that slides over it. */
export function Eclipse({ steps, size, className }: EclipseProps): ReactElement {
  const sunId = useId();
  const gap = 2 * SUN * (1 - steps / size) * Math.SQRT1_2;
  return (
    <svg className={className} viewBox="-50 -50 100 100" aria-hidden data-spot="eclipse">
      <clipPath id={sunId}>
        <circle r={SUN} />
      </clipPath>
      <circle r="50" fill="#4A3F78" />
      <circle r="35" fill="#D9814A" />
      <circle r={SUN + 1.5} fill="#FFE9A8" />
      <g clipPath={`url(#${sunId})`}>
        <circle
          r={SUN}
          fill="#180F33"
          style={{ translate: `${gap}px ${-gap}px`, transition: 'translate var(--drop)' }}
        />
      </g>
      {range(size).map((step) => (
        <path
          key={step}
          d="M0-39v-7"
          transform={`rotate(${(360 * (step + 0.5)) / size})`}
          stroke={step < steps ? '#22174A' : '#FFD34E'}
          strokeWidth="3.4"
          strokeLinecap="round"
        />
      ))}
    </svg>
  );
}
