import type { ReactElement } from 'react';
import { GameArt } from '../GameArt/GameArt';
import { useText } from '../text';
import styles from './PleaseWait.module.scss';

export interface PleaseWaitProps {
  gamekey: string;
}

/** Shown before the first state arrives. */
export function PleaseWait({ gamekey }: PleaseWaitProps): ReactElement {
  const t = useText();
  return (
    <div className={styles.wait}>
      <div className={styles.art}>
        <GameArt gamekey={gamekey} ratio={1} />
      </div>
      <p role="status">{t('pleaseWait')}</p>
    </div>
  );
}
