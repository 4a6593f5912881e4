import type { Terrain } from '../../../catalogue/definition';

/** The same seed always draws the same landscape. */
export function seededNumbers(seed: string | number): () => number {
  let state = 2166136261;
  for (const letter of String(seed)) state = Math.imul(state ^ letter.charCodeAt(0), 16777619);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

interface Ridge {
  width: number;
  height: number;
  /** Where its lowest dips stand, and how far its peaks rise above them. */
  base: number;
  rise: number;
}

const SEGMENTS: Record<Terrain, (x: number, y: number, span: number) => string> = {
  hills: (x, y, span) => `L${x + span} ${y}`,
  city: (x, y, span) => `V${y}H${x + span}`,
  mesas: (x, y, span) => `L${x + span / 4} ${y}H${x + span}`,
  dunes: (x, y, span) => `S${x + span / 2} ${y} ${x + span} ${y}`,
};

const SPANS: Record<Terrain, number> = { hills: 0.13, city: 0.075, mesas: 0.17, dunes: 0.36 };

export function ridgePath(
  terrain: Terrain,
  next: () => number,
  { width, height, base, rise }: Ridge,
): string {
  let path = `M0 ${height}V${Math.round(base - rise / 2)}`;
  for (let x = 0; x < width;) {
    const span = Math.ceil(height * SPANS[terrain] * (0.7 + next() * 0.8));
    path += SEGMENTS[terrain](x, Math.round(base - next() * rise), span);
    x += span;
  }
  return `${path}V${height}z`;
}
