import type { ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { FUEL_LABELS } from '../../../catalogue/megawatt/fuel';
import { type Fuel, FUELS, type Fuels } from '../../../protocol/megawatt';
import { Token, type TokenProps } from '../../ui/Token/Token';
import { cityColor } from '../view';
import styles from './pieces.module.scss';

export const FUEL_LOOKS: Record<Fuel, Pick<TokenProps, 'color' | 'icon'>> = {
  COAL: { color: '#D3A172', icon: gameIcon('coal-wagon') },
  OIL: { color: '#C3CCDD', icon: gameIcon('oil-drum') },
  WASTE: { color: '#FFE08A', icon: gameIcon('trash-can') },
  URANIUM: { color: '#FF8F80', icon: gameIcon('radioactive') },
};

export function FuelToken({ fuel, size }: { fuel: Fuel; size?: number }): ReactElement {
  return <Token {...FUEL_LOOKS[fuel]} size={size} label={FUEL_LABELS[fuel]} />;
}

/** The fuels of which there is some, each with its count. */
export function FuelAmounts({ fuel }: { fuel: Partial<Fuels> }): ReactElement {
  return (
    <span className={styles.amounts}>
      {FUELS.filter((name) => fuel[name]).map((name) => (
        <span key={name} className={styles.amount}>
          {fuel[name]} <FuelToken fuel={name} />
        </span>
      ))}
    </span>
  );
}

export function Elektro({ amount }: { amount: number }): ReactElement {
  return (
    <span className={styles.amount}>
      {amount} <Token color="#FFD34E" icon={gameIcon('two-coins')} round label="Elektro" />
    </span>
  );
}

/** A house with a number in it: cities built, or cities that a plant powers. */
export function Houses({ count, label }: { count: number; label: string }): ReactElement {
  return (
    <span className={styles.house} role="img" aria-label={`${label} : ${count}`}>
      <b>{count}</b>
    </span>
  );
}

export function RegionDot({ city }: { city: string }): ReactElement {
  return <span className={styles.dot} style={{ background: cityColor(city) }} />;
}
