import type { ReactElement } from 'react';
import type { RatingPoint } from '../../../../protocol/statistics';
import { usePortalText } from '../../../language/catalogue';
import { formatDate } from '../../dates';
import { Block } from '../../layout/Block/Block';
import { SHELL_TEXT } from '../../text/shell/text';
import { STATISTICS_TEXT } from '../../text/statistics/text';
import styles from './RatingChart.module.scss';

const PLOT = { left: 40, right: 390, top: 12, bottom: 196 };
/** The axis starts and ends on a multiple of this. */
const STEP = 20;

export interface RatingChartProps {
  /** Oldest first. */
  ratings: RatingPoint[];
}

function dayOf({ time }: RatingPoint, locale: string): string {
  const date = new Date(time);
  return formatDate(
    { day: date.getDate(), month: date.getMonth() + 1, year: date.getFullYear() },
    locale,
  );
}

/** A player's ELO after each rated game. */
export function RatingChart({ ratings }: RatingChartProps): ReactElement {
  const t = usePortalText(STATISTICS_TEXT);
  const locale = usePortalText(SHELL_TEXT)('locale');
  const [first, last] = [ratings.at(0), ratings.at(-1)];
  if (!first || !last) return <Block boxed title={t('rating')} empty={t('noRating')} />;

  const values = ratings.map(({ ELO }) => ELO);
  const low = Math.floor(Math.min(...values) / STEP) * STEP;
  const high = Math.floor(Math.max(...values) / STEP + 1) * STEP;
  const y = (value: number): number =>
    PLOT.bottom - ((value - low) / (high - low)) * (PLOT.bottom - PLOT.top);
  const gap = (PLOT.right - PLOT.left) / Math.max(values.length - 1, 1);
  const x = (index: number): number => PLOT.right - (values.length - 1 - index) * gap;
  const line = values.map((value, index) => `${x(index)},${y(value)}`).join(' ');
  const summary = t('ratingSummary', { first: Math.floor(first.ELO), last: Math.floor(last.ELO) });
  return (
    <Block boxed title={t('rating')} subtitle={`ELO ${Math.floor(last.ELO)}`}>
      <svg role="img" aria-label={summary} viewBox="0 0 400 220" className={styles.chart}>
        {[low, (low + high) / 2, high].map((value) => (
          <g key={value}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(value)} y2={y(value)} />
            <text y={y(value) + 4}>{value}</text>
          </g>
        ))}
        <polygon points={`${x(0)},${PLOT.bottom} ${line} ${PLOT.right},${PLOT.bottom}`} />
        <polyline points={line} />
        <circle cx={PLOT.right} cy={y(last.ELO)} r="5" />
        {first !== last && (
          <text x={PLOT.left} y="215">
            {dayOf(first, locale)}
          </text>
        )}
        <text x={PLOT.right} y="215" textAnchor="end">
          {dayOf(last, locale)}
        </text>
      </svg>
    </Block>
  );
}
