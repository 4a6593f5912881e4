import type { ReactElement, ReactNode } from 'react';
import { isCity } from '../../../catalogue/terraforming/maps';
import { ILLUSTRATIONS } from '../GameCard/illustrations';

/** A cell of the map is 100 units wide. */
export const HEXAGON = 'M0-53l46 26.5v53L0 53l-46-26.5v-53z';

const TREES = [
  [0, -12],
  [-22, 4],
  [23, 4],
  [0, 20],
];
/** The side, the face and the rim. */
const PALETTES: Record<string, string[]> = {
  OCEAN: ['#164A85', '#2F86D0', '#8FD3FA'],
  FOREST: ['#1B5630', '#3F9A4E', '#9BDB7C'],
  CITY: ['#666B88', '#C9CEDD', '#FFFFFF'],
  CAPITAL: ['#A87A2C', '#FFE3A8', '#FFFFFF'],
};
const SPECIAL_PALETTE = ['#5A3A1C', '#C8955C', '#F3D3A4'];

function Face({ type }: TileProps): ReactNode {
  if (type === 'OCEAN') {
    return (
      <>
        <path d={HEXAGON} transform="scale(.76)" fill="#2672BE" />
        <path
          d="M-22-16q7 8 15 0q7 8 15 0q7 8 15 0M-30 2q7 8 15 0q7 8 15 0q7 8 15 0q7 8 15 0M-14 20q7 8 15 0q7 8 15 0"
          fill="none"
          stroke="#C5ECFF"
          strokeWidth="3.5"
          strokeLinecap="round"
        />
      </>
    );
  }
  if (type === 'FOREST') {
    return TREES.map(([x, y]) => (
      <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
        <path d="M0-30l8 13H5l7 16h-24l7-16h-3z" fill="#A9E070" />
        <path d="M0-30l8 13H5l7 16H0z" fill="#17563A" />
      </g>
    ));
  }
  if (isCity({ type })) {
    return (
      <>
        <ellipse cy="16" rx="38" ry="11" fill="#666B88" />
        <path
          d="M-36 15a36 42 0 0 1 72 0q-36 14-72 0"
          fill="#8FD3FA"
          stroke="#fff"
          strokeWidth="2"
        />
        <path d="M-26 18V-2h11v-11h11v-22l7-5 6 5v27h9v10h9v16q-26 7-53 0" fill="#2B2F55" />
        <path
          d="M3-28v40M-10-6v20M-21 4v10M14 0v14"
          stroke="#FFD34E"
          strokeWidth="3"
          strokeDasharray="3 4"
        />
      </>
    );
  }
  // A special tile is named after its card, and shows its picture.
  const picture = ILLUSTRATIONS[type.toLowerCase().replaceAll('_', '-')];
  return picture && <image href={picture} x="-28" y="-34" width="56" height="56" opacity="0.8" />;
}

export interface TileProps {
  /** `CITY`, `FOREST`, `OCEAN` or a special tile. */
  type: string;
}

/** A tile, inside an SVG drawing and centred on its origin. */
export function Tile({ type }: TileProps): ReactElement {
  const [side, face, rim] = PALETTES[type] ?? SPECIAL_PALETTE;
  return (
    <g strokeLinejoin="round">
      <path d={HEXAGON} transform="translate(0 4)" fill={side} stroke={side} strokeWidth="4" />
      <g transform="translate(0 -3)">
        <path d={HEXAGON} fill={face} stroke={rim} strokeWidth="3" />
        <Face type={type} />
      </g>
    </g>
  );
}

/** A tile on its own, as large as the text or `size` pixels. */
export function TileToken({ type, size }: TileProps & { size?: number }): ReactElement {
  return (
    <svg
      viewBox="-50 -59 100 120"
      width="1.1em"
      height="1.32em"
      style={{ flex: 'none', fontSize: size }}
      aria-hidden
    >
      <Tile type={type} />
    </svg>
  );
}
