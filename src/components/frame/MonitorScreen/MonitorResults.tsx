import type { ReactElement } from 'react';
import { Outcome, type OutcomeProps } from '../../results/Results/Outcome';
import { RematchNews } from '../../results/Results/RematchNews';
import { Button } from '../../ui/Button/Button';
import { useText } from '../text';
import styles from './MonitorScreen.module.scss';

/** More lines than this are set smaller, since a television does not scroll. */
const MOST_LARGE_LINES = 7;

interface Props extends Omit<OutcomeProps, 'userId'> {
  backHref?: string;
}

export function MonitorResults({ backHref, ...outcome }: Props): ReactElement {
  const t = useText();
  const isCrowded = outcome.results.some(
    ({ breakdown = [] }) => breakdown.length > MOST_LARGE_LINES,
  );
  return (
    <div className={styles.results} data-crowded={isCrowded || undefined}>
      <Outcome {...outcome} userId="" />
      <div className={styles.next}>
        <RematchNews state={outcome.state} userId="" />
        {backHref && (
          <Button variant="primary" data-first href={backHref}>
            {t('tv.newGame')}
          </Button>
        )}
      </div>
    </div>
  );
}
