import type { ReactElement } from 'react';
import type { Result } from '../../../protocol/state';
import { Breakdown } from '../../ui/Breakdown/Breakdown';
import type { ViewProps } from '../game';
import { PlayerName } from '../PlayerName/PlayerName';
import { useText } from '../text';
import styles from './Ranking.module.scss';

export interface RankingProps extends ViewProps {
  /** Best first. */
  results: Result[];
}

/** Every player's place and score, with what the score is made of. */
export function Ranking({ state, userId, results }: RankingProps): ReactElement {
  const t = useText();
  return (
    <ol className={styles.ranking} aria-label={t('results.ranking')}>
      {results.map((result) => (
        <li
          key={result.userId}
          data-spot="rank"
          aria-current={result.userId === userId || undefined}
        >
          <p className={styles.line}>
            <span className={styles.position}>
              {t.rich('results.place', { place: result.position })}
            </span>{' '}
            <PlayerName state={state} userId={result.userId} />{' '}
            <b className={styles.score} data-counter>
              {result.score}
            </b>
          </p>
          {result.left && <p>{t.rich('results.left', { name: result.username })}</p>}
          {result.breakdown && <Breakdown lines={result.breakdown} />}
        </li>
      ))}
    </ol>
  );
}
