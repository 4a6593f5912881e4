import type { ReactElement } from 'react';
import { useText } from '../text';
import { type AgesViewProps, myCivilisation } from '../view';
import { Ledger } from './Ledger';
import styles from './Ledger.module.scss';

/** The viewer's figures, above every panel and tab. */
export function AgesStrip(view: AgesViewProps): ReactElement | null {
  const t = useText();
  const mine = myCivilisation(view);
  if (!mine) return null;
  return (
    <section className={styles.strip} aria-label={t('strip')}>
      <Ledger figures={mine.figures} owner={mine.userId} />
    </section>
  );
}
