import type { ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { type Fuel, FUELS, type Fuels, type MegawattPlayer } from '../../../protocol/megawatt';
import { Token, type TokenProps } from '../../ui/Token/Token';
import { useText } from '../text';
import { cityColor } from '../view';
import styles from './pieces.module.scss';

export const FUEL_LOOKS: Record<Fuel, Pick<TokenProps, 'color' | 'icon'>> = {
  COAL: { color: '#D3A172', icon: gameIcon('coal-wagon') },
  OIL: { color: '#C3CCDD', icon: gameIcon('oil-drum') },
  WASTE: { color: '#FFE08A', icon: gameIcon('trash-can') },
  URANIUM: { color: '#FF8F80', icon: gameIcon('radioactive') },
};

export function FuelToken({ fuel, size }: { fuel: Fuel; size?: number }): ReactElement {
  const t = useText();
  return <Token {...FUEL_LOOKS[fuel]} size={size} label={t(`fuel.${fuel}`)} />;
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

export function Coin(): ReactElement {
  return <Token color="#FFD34E" icon={gameIcon('two-coins')} round label="Elektro" />;
}

/** With an `owner`, it is that player's money: it runs as it changes, and gains float to it. */
export function Elektro({ amount, owner }: { amount: number; owner?: string }): ReactElement {
  return (
    <span className={styles.amount} data-spot={owner && `money:${owner}`}>
      {owner ? <b data-counter>{amount}</b> : amount} <Coin />
    </span>
  );
}

/** A player's money, or a question mark where the table hides it. */
export function Fortune({ player }: { player: MegawattPlayer }): ReactElement {
  const t = useText();
  const { userId, money, moneyHidden } = player;
  if (!moneyHidden) return <Elektro amount={money} owner={userId} />;
  return (
    <span
      className={styles.amount}
      role="img"
      aria-label={t('moneyHidden')}
      data-spot={`money:${userId}`}
    >
      <b>?</b> <Coin />
    </span>
  );
}

/** A house with a number in it: cities built, or cities that a plant powers. */
export function Houses({ count, of }: { count: number; of: 'built' | 'powered' }): ReactElement {
  const t = useText();
  return (
    <span className={styles.house} role="img" aria-label={t(`houses.${of}`, { count })}>
      <b>{count}</b>
    </span>
  );
}

export function RegionDot({ city }: { city: string }): ReactElement {
  return <span className={styles.dot} style={{ background: cityColor(city) }} />;
}
