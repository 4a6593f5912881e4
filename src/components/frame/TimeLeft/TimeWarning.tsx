import type { ReactElement } from 'react';
import type { ViewProps } from '../game';
import { useText } from '../text';
import styles from './TimeWarning.module.scss';
import { useIsTimeShort } from './useTimeLeft';

/** Frames the screen in red while the viewer's time is ending, and tells a screen reader once. */
export function TimeWarning({ state, userId }: ViewProps): ReactElement {
  const t = useText();
  const isShort = useIsTimeShort(state, userId);
  return (
    <div aria-live="assertive" className={isShort ? styles.warning : undefined}>
      <span className={styles.words}>{isShort && t('time.ending')}</span>
    </div>
  );
}
