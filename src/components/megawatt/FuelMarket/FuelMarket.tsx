import type { CSSProperties, ReactElement } from 'react';
import { FUEL_SLOTS, fuelPrice } from '../../../catalogue/megawatt/fuel';
import { type Fuel, FUELS, type Fuels } from '../../../protocol/megawatt';
import { Section } from '../../frame/Section/Section';
import { Token } from '../../ui/Token/Token';
import { FUEL_LOOKS } from '../pieces/pieces';
import { useText } from '../text';
import styles from './FuelMarket.module.scss';

export interface FuelMarketProps {
  /** How many tokens of each fuel are on sale. */
  stock: Fuels;
}

function Track({ fuel, stock }: { fuel: Fuel; stock: number }): ReactElement {
  const t = useText();
  const slots = FUEL_SLOTS[fuel];
  const cheapest = fuelPrice(fuel, stock, 1);
  const summary = t('market.track', { fuel: t(`fuel.${fuel}`), stock, cheapest });
  return (
    <div
      role="img"
      aria-label={summary}
      className={styles.track}
      data-spot={`fuel:${fuel}`}
      style={{ '--fuel': FUEL_LOOKS[fuel].color } as CSSProperties}
    >
      <Token {...FUEL_LOOKS[fuel]} className={styles.token} />
      {[...new Set(slots)].reverse().map((price) => (
        <span key={price} className={styles.slot} data-next={price === cheapest || undefined}>
          <b>{price}</b>
          <span>
            {slots
              .map(
                (slot, index) =>
                  slot === price && <i key={index} data-full={index < stock || undefined} />,
              )
              .reverse()}
          </span>
        </span>
      ))}
    </div>
  );
}

/** Each fuel's tokens in their price slots. The slot of the next one sold is outlined. */
export function FuelMarket({ stock }: FuelMarketProps): ReactElement {
  const t = useText();
  return (
    <Section title={t('market.title')}>
      <div className={styles.market}>
        {FUELS.map((fuel) => (
          <Track key={fuel} fuel={fuel} stock={stock[fuel]} />
        ))}
      </div>
    </Section>
  );
}
