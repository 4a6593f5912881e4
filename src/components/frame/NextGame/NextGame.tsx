import type { ReactElement } from 'react';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { useText } from '../text';
import styles from './NextGame.module.scss';

export interface NextGameProps {
  /** The next game that awaits the viewer, or with none the list of their games. */
  href: string;
  /** How many other games await them. */
  count: number;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** Where a player of slow games goes once they have moved. */
export function NextGame({ href, count, className }: NextGameProps): ReactElement {
  const t = useText();
  return count > 0 ? (
    <Button
      size="small"
      variant="primary"
      href={href}
      className={className}
      aria-label={t('next.name', { count })}
    >
      {t('next.game')} <span className={styles.count}>{count}</span>
      <Glyph name="arrow" />
    </Button>
  ) : (
    <Button size="small" href={href} className={className}>
      {t('next.none')}
    </Button>
  );
}
