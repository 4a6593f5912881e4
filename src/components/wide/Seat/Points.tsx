import type { ReactElement, ReactNode } from 'react';
import { Piece } from '../Piece/Piece';
import { useWideText } from '../text';
import styles from './Seat.module.scss';

export interface ScoreProps {
  /** What the score is made of, as far as it is public. */
  lines: { label: string; value: number | string }[];
  /** What it leaves out, or what breaks a tie. */
  note?: string;
}

export function Score({ lines, note }: ScoreProps): ReactElement {
  const t = useWideText();
  return (
    <div className={styles.score}>
      <p>{t('pointsNow')}</p>
      <dl>
        {lines.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt> <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {note && <small>{note}</small>}
    </div>
  );
}

export interface PointsProps extends ScoreProps {
  total: number;
  /** Victory points by default. */
  unit?: ReactNode;
  spot?: string;
}

/** A player's current points. Pointing at them gives their breakdown. */
export function Points({ total, unit, spot, ...score }: PointsProps): ReactElement {
  const t = useWideText();
  return (
    <Piece className={styles.points} side="bottom" spot={spot} explanation={<Score {...score} />}>
      <span data-counter>{total}</span> {unit ?? t('points')}
    </Piece>
  );
}
