import type { ReactElement, ReactNode } from 'react';
import { listGoods } from '../../../catalogue/throughTheAges/goods';
import { describeGoods } from '../../../catalogue/throughTheAges/words';
import type { AgesAction, Figure, Goods } from '../../../protocol/throughTheAges';
import { Glyph } from '../../ui/Glyph/Glyph';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { mainChangesOf, perilsBrought, signed, YIELDS } from '../changes';
import { Mark } from '../pieces/pieces';
import { useText } from '../text';
import styles from './amounts.module.scss';

/** A figure's mark and its value. A screen reader hears the figure's name. */
export function Reading({ of, children }: { of: Figure; children?: ReactNode }): ReactElement {
  const t = useText();
  return (
    <span className={styles.amount} title={t(`figure.${of}`)}>
      <span aria-hidden className={styles.amount}>
        <Mark of={of} />
      </span>
      <VisuallyHidden>{t(`figure.${of}`)}</VisuallyHidden> <b>{children}</b>{' '}
    </span>
  );
}

export function Price({ goods = {} }: { goods?: Goods }): ReactElement | null {
  const t = useText();
  const parts = listGoods(goods);
  if (parts.length === 0) return null;
  return (
    <span className={styles.price} role="img" aria-label={describeGoods(t, goods)}>
      {parts.map(([good, count]) => (
        <b key={good} className={styles.amount}>
          {count}
          <Mark of={good} />
        </b>
      ))}
    </span>
  );
}

export function Peril({ children }: { children: ReactNode }): ReactElement {
  return (
    <span className={styles.peril}>
      <Glyph name="warning" /> {children}{' '}
    </span>
  );
}

/** The main things that a move changes, and the perils that it would bring. */
export function Changes({ action }: { action: AgesAction }): ReactElement {
  const t = useText();
  return (
    <span className={styles.changes}>
      {mainChangesOf(action).map(([figure, change]) => (
        <Reading key={figure} of={figure}>
          {signed(change)}
          {figure in YIELDS && <span aria-hidden>{t('perTurn')}</span>}
        </Reading>
      ))}
      {perilsBrought(action).map((peril) => (
        <Peril key={peril}>{t(`figure.${peril}`)}</Peril>
      ))}
    </span>
  );
}
