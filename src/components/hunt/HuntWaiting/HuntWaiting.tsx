import type { ReactElement } from 'react';
import { Button } from '../../ui/Button/Button';
import { Notice } from '../../ui/Notice/Notice';
import { HuntPage } from '../HuntPage/HuntPage';
import styles from './HuntWaiting.module.scss';

export interface HuntWaitingProps {
  /** That of the screen which is awaited. */
  title: string;
  /** Why it has not come. Without it, it is still on its way. */
  error?: string;
  /** Called by the main button, to ask the server again. */
  onRetry: () => void;
  /** Adds the Retour button. */
  onBack?: () => void;
}

/** Stands for a screen of the hunt whose content the server has not given. */
export function HuntWaiting({ title, error, onRetry, onBack }: HuntWaitingProps): ReactElement {
  return (
    <HuntPage title={title} onBack={onBack}>
      {error ? (
        <>
          <Notice tone="error">{error}</Notice>
          <Button variant="primary" onClick={onRetry}>
            Réessayer
          </Button>
        </>
      ) : (
        <p role="status" className={styles.loading}>
          Chargement…
        </p>
      )}
    </HuntPage>
  );
}
