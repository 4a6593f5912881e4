import type { ReactElement } from 'react';
import { range } from '../../../catalogue/lists';
import { type HeliopolisPlayer, type Material, stockOf } from '../../../protocol/heliopolis';
import { Stepper } from '../../ui/Stepper/Stepper';
import { Token } from '../../ui/Token/Token';
import { GOOD_LOOKS } from '../pieces/pieces';
import { useText } from '../text';
import styles from './SaleSteppers.module.scss';

export type Sale = Partial<Record<Material, number>>;

export interface SaleSteppersProps {
  /** What may be sold here. */
  materials: readonly Material[];
  /** Whose stock bounds each count. */
  seller: HeliopolisPlayer | undefined;
  sale: Sale;
  onChange: (sale: Sale) => void;
}

/** How much of each material to sell, from none to all that is owned. */
export function SaleSteppers({
  materials,
  seller,
  sale,
  onChange,
}: SaleSteppersProps): ReactElement {
  const t = useText();
  return (
    <ul className={styles.list}>
      {materials.map((material) => (
        <li key={material}>
          <Token {...GOOD_LOOKS[material]} round size={32} />
          <span className={styles.name}>
            <b>{t(`good.${material}`)}</b>{' '}
            <small>{t('inStock', { count: stockOf(seller, material) })}</small>
          </span>
          <Stepper
            label={t(`good.${material}`)}
            name={material}
            value={sale[material] ?? 0}
            values={range(stockOf(seller, material) + 1)}
            onChange={(count) => onChange({ ...sale, [material]: count })}
          />
        </li>
      ))}
    </ul>
  );
}
