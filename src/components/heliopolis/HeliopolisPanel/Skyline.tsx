import { type ReactElement, useId } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';

const STARS =
  'M96 22h.01M150 14h.01M178 36h.01M60 52h.01M196 58h.01M74 36h.01M168 24h.01M118 12h.01';

/** Two pyramids before the setting sun. The moon covers `eclipse` of it, from 0 to 1. */
export function Skyline({
  eclipse = 0,
  className,
}: {
  eclipse?: number;
  className?: string;
}): ReactElement {
  const id = useId();
  return (
    <svg className={className} viewBox="0 0 220 104" aria-hidden>
      <clipPath id={`${id}sun`}>
        <circle cx="128" cy="72" r="35" />
      </clipPath>
      <circle cx="128" cy="92" r="90" fill="#152B5C" />
      <circle cx="128" cy="80" r="72" fill="#4A3F78" />
      <circle cx="128" cy="72" r="51" fill="#D9814A" />
      <circle cx="128" cy="72" r="37" fill="#FFE9A8" />
      <circle
        cx={128 + 50 * (1 - eclipse)}
        cy={72 - 50 * (1 - eclipse)}
        r="35"
        fill="#22174A"
        clipPath={`url(#${id}sun)`}
      />
      <path d={STARS} stroke="#FFF6E5" strokeWidth="2" strokeLinecap="round" opacity="0.7" />
      <path d="M34 104l48-46 48 46zM104 104l66-62 66 62z" fill="#F2B04F" />
      <path d="M96 104L82 58l48 46zM190 104l-20-62 66 62z" fill="#9E5128" />
      <mask id={`${id}figures`} style={{ maskType: 'alpha' }}>
        <image href={gameIcon('camel')} x="106" y="78" width="24" height="24" />
        <image href={gameIcon('palm-tree')} x="30" y="66" width="38" height="38" />
      </mask>
      <rect width="220" height="104" fill="#0C1A3D" mask={`url(#${id}figures)`} />
      <path d="M0 104v-2q60-4 110-1t110-2v5z" fill="#0C1A3D" />
    </svg>
  );
}
