import type { ReactNode } from 'react';
import { range } from '../../../catalogue/lists';
import { parametersOf, SCALES, TRACK_BONUSES } from '../../../catalogue/terraforming/figures';
import type { Parameter } from '../../../catalogue/terraforming/vocabulary';
import type { GaugesProps } from '../Gauges/Gauges';
import { TRACK_LOOKS } from '../pieces/looks';

const RADIUS = 516;
/** Where each scale starts and ends, in degrees clockwise from the top. */
const ARCS: Record<Parameter, [number, number]> = {
  temperature: [86, 5],
  oxygen: [-86, -5],
  oceans: [185, 266],
  venus: [175, 94],
};
const GAP = 0.35;

function pointAt(degrees: number, radius = RADIUS): { x: number; y: number } {
  const angle = (degrees * Math.PI) / 180;
  return { x: Math.round(radius * Math.sin(angle)), y: Math.round(-radius * Math.cos(angle)) };
}

/** The scales around the planet, a segment for each step. A dot marks a bonus. */
export function Dials({ board }: GaugesProps): ReactNode {
  const { parameters } = board;
  return parametersOf(board).flatMap((parameter) => {
    const { min, max, step } = SCALES[parameter];
    const [from, to] = ARCS[parameter];
    const count = (max - min) / step;
    const span = (to - from) / count;
    return range(count).map((index) => {
      const value = min + (index + 1) * step;
      const middle = from + (index + 0.5) * span;
      const half = Math.abs(span) / 2 - GAP;
      const [start, centre, end] = [
        pointAt(middle - half),
        pointAt(middle),
        pointAt(middle + half),
      ];
      const isCurrent = value === parameters[parameter];
      const isReached = value <= parameters[parameter];
      return (
        <g key={`${parameter}${value}`}>
          <path
            d={`M${start.x} ${start.y}A${RADIUS} ${RADIUS} 0 0 1 ${end.x} ${end.y}`}
            fill="none"
            stroke={isCurrent ? '#FFF6E5' : isReached ? TRACK_LOOKS[parameter].color : '#4D3549'}
            strokeWidth={isCurrent ? 34 : 22}
          />
          {!isReached && value in TRACK_BONUSES[parameter] && (
            <circle cx={centre.x} cy={centre.y} r="6" fill={TRACK_LOOKS[parameter].color} />
          )}
        </g>
      );
    });
  });
}
