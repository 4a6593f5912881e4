import type { ReactElement } from 'react';
import { type Figure, type Figures, POOLS } from '../../../protocol/throughTheAges';
import { Peril, Reading } from '../amounts/amounts';
import { PERILS, signed } from '../changes';
import { useText } from '../text';
import styles from './Ledger.module.scss';

interface LedgerProps {
  /** One civilisation's. */
  figures: Figures;
  /** Whose they are, for motion. */
  owner?: string;
}

/** A civilisation's stocks over their rates, its actions, its people and its perils. */
export function Ledger({ figures, owner }: LedgerProps): ReactElement {
  const t = useText();
  const cells: [Figure, string][] = [
    ['culture', signed(figures.cultureRate)],
    ['science', signed(figures.scienceRate)],
    ['food', signed(figures.foodRate - figures.consumption)],
    ['resources', signed(figures.resourceRate)],
    ['civilActions', t('outOf', { count: figures.civilTotal })],
    ['militaryActions', t('outOf', { count: figures.militaryTotal })],
  ];
  return (
    <div className={styles.ledger}>
      <ul className={styles.stocks} data-spot="stocks">
        {cells.map(([figure, rate]) => (
          <li key={figure} data-spot={owner && `${figure}:${owner}`}>
            <Reading of={figure}>{figures[figure]}</Reading>
            <b className={styles.rate} data-produced={!figure.endsWith('Actions') || undefined}>
              {rate}
            </b>
          </li>
        ))}
      </ul>
      <p className={styles.people} data-spot="people">
        <Reading of="strength">{figures.strength}</Reading>
        <Reading of="happiness">
          {figures.happiness}
          <span>/{figures.happinessNeeded}</span>
        </Reading>
        <Reading of="idleWorkers">{figures.idleWorkers}</Reading>
        {POOLS.filter((pool) => figures[pool] > 0).map((pool) => (
          <Reading key={pool} of={pool}>
            {signed(figures[pool])}
          </Reading>
        ))}
        <span className={styles.perils} data-spot="perils">
          {PERILS.filter((peril) => figures[peril] > 0).map((peril) => (
            <Peril key={peril}>{t(`peril.${peril}`, { count: figures[peril] })}</Peril>
          ))}
        </span>
      </p>
    </div>
  );
}
