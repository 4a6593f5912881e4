import { type CSSProperties, type ReactElement, useId } from 'react';
import type { RoundUnit, ScoreUnit } from '../../../catalogue/definition';
import { range } from '../../../catalogue/lists';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { PLAYER_MARKS } from '../../ui/PlayerMark/shapes';
import type { Finisher } from '../finishers';
import { useResultsText } from '../text';
import styles from './PointsChart.module.scss';
import { spread, ticksBetween } from './scales';

/** The plot is never lower than this many end labels. */
const LABELS_HIGH = 8;
const MOST_TICKS = { points: 4, rounds: 7 };
const MOST_MARKS_ON_A_LINE = 3;

export interface PointsChartProps {
  /** Best first. With fewer than two rounds of points, nothing is drawn. */
  finishers: Finisher[];
  scoreUnit?: ScoreUnit;
  roundUnit?: RoundUnit;
}

const at = (x: number, y: number): CSSProperties => ({ left: `${x * 100}%`, top: `${y * 100}%` });

/** Each player's points, round by round. Its text keeps its size, however wide it is drawn. */
export function PointsChart({
  finishers,
  scoreUnit = 'points',
  roundUnit = 'round',
}: PointsChartProps): ReactElement | null {
  const t = useResultsText();
  const titleId = useId();
  const length = Math.min(...finishers.map(({ points = [] }) => points.length));
  if (finishers.length === 0 || length < 2) return null;

  const lastRound = finishers[0]?.rounds ?? length;
  const firstRound = lastRound - length + 1;
  const lines = finishers.map(({ points = [], ...finisher }) => ({
    ...finisher,
    points: points.slice(-length),
    ink: PLAYER_MARKS[finisher.color].fill,
  }));
  const values = lines.flatMap(({ points }) => points);
  const low = Math.min(...values);
  const high = Math.max(...values, low + 1);
  const xOf = (index: number): number => index / (length - 1);
  const yOf = (value: number): number => (high - value) / (high - low);
  const ends = lines.map(({ points }) => yOf(points.at(-1) ?? low));
  const labels = spread(ends, 1 / LABELS_HIGH);
  const ticks = ticksBetween(low, high, MOST_TICKS.points);
  // The lines take turns to carry their mark, so that none hides another.
  const markGap = Math.ceil(length / (lines.length * MOST_MARKS_ON_A_LINE));

  return (
    <figure className={styles.chart} aria-labelledby={titleId}>
      <figcaption id={titleId}>{t('chart', { score: scoreUnit, round: roundUnit })}</figcaption>
      <div className={styles.plot} style={{ '--labels': LABELS_HIGH } as CSSProperties} aria-hidden>
        <svg className={styles.lines} viewBox="0 0 1 1" preserveAspectRatio="none">
          <path className={styles.grid} d={ticks.map((tick) => `M0 ${yOf(tick)}H1`).join('')} />
          {/* The winner's line is drawn last, over the others. */}
          {lines
            .map(({ points, ink, isViewer }, player) => (
              <polyline
                key={player}
                points={points.map((value, index) => `${xOf(index)},${yOf(value)}`).join(' ')}
                stroke={ink}
                data-viewer={isViewer || undefined}
              />
            ))
            .reverse()}
        </svg>
        <svg className={styles.leaders} viewBox="0 0 1 1" preserveAspectRatio="none">
          {lines.map(({ ink }, player) => (
            <path key={player} d={`M0 ${ends[player]}L1 ${labels[player]}`} stroke={ink} />
          ))}
        </svg>
        {ticks.map((tick) => (
          <span key={tick} className={styles.points} style={at(0, yOf(tick))}>
            {tick}
          </span>
        ))}
        {ticksBetween(firstRound, lastRound, MOST_TICKS.rounds).map((round) => (
          <span key={round} className={styles.round} style={at(xOf(round - firstRound), 1)}>
            {round}
          </span>
        ))}
        {lines.map(({ points, color }, player) =>
          points.slice(0, -1).map(
            (value, index) =>
              (length - 2 - index) % (markGap * lines.length) === markGap * player && (
                <span key={index} className={styles.mark} style={at(xOf(index), yOf(value))}>
                  <PlayerMark color={color} />
                </span>
              ),
          ),
        )}
        {lines.map(({ points, color, ink }, player) => (
          <b
            key={player}
            className={styles.end}
            style={{ ...at(1, labels[player] ?? 0), color: ink }}
          >
            <PlayerMark color={color} />
            {points.at(-1)}
          </b>
        ))}
      </div>
      <div className={styles.figures}>
        <table aria-labelledby={titleId}>
          <thead>
            <tr>
              <th scope="col">{t(`round.${roundUnit}`)}</th>
              {lines.map(({ name }, player) => (
                <th key={player} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {range(length).map((index) => (
              <tr key={index}>
                <th scope="row">{firstRound + index}</th>
                {lines.map(({ points }, player) => (
                  <td key={player}>{points[index]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
