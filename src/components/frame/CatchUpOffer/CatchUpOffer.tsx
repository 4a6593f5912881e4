import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Glyph } from '../../ui/Glyph/Glyph';
import { useText } from '../text';
import styles from './CatchUpOffer.module.scss';

export interface CatchUpOfferProps {
  /** How many moves were made since the viewer's own, once that is known. */
  missed: number | 'loading' | 'failed';
  /** Shows those moves, or after a failure tries again. */
  onOpen: () => void;
  /** Called by the cross, from a player who would rather not watch. */
  onDismiss: () => void;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** One line for someone who comes back. It keeps one height, covers nothing and takes no focus. */
export function CatchUpOffer(props: CatchUpOfferProps): ReactElement {
  const t = useText();
  const { missed, onOpen, onDismiss, className } = props;
  const hasFailed = missed === 'failed';
  const hasMoves = typeof missed === 'number' && missed > 0;
  return (
    <div className={clsx(styles.offer, className)}>
      <p role="status">
        {typeof missed === 'number' ? t('missed.count', { count: missed }) : t(`missed.${missed}`)}
      </p>
      <div>
        {(hasMoves || hasFailed) && (
          <button type="button" className={styles.open} onClick={onOpen}>
            <Glyph name={hasFailed ? 'again' : 'play'} />
            {hasFailed ? t('missed.retry') : t('missed.open')}
          </button>
        )}
        <button type="button" aria-label={t('missed.dismiss')} onClick={onDismiss}>
          <Glyph name="close" size={16} />
        </button>
      </div>
    </div>
  );
}
