import type { CSSProperties, ReactElement } from 'react';
import { myPosition } from '../../frame/players';
import { Section } from '../../frame/Section/Section';
import { Goal } from '../Goal/Goal';
import { Elektro, Houses } from '../pieces/pieces';
import { useText } from '../text';
import type { MegawattViewProps } from '../view';
import styles from './IncomeTab.module.scss';

/** REVENUS: the income for each number of cities powered. The viewer's network is marked. */
export function IncomeTab(view: MegawattViewProps): ReactElement {
  const t = useText();
  const { income = [] } = view.state;
  const cities = myPosition(view)?.cities.length;
  const mine = cities === undefined ? undefined : Math.min(cities, income.length - 1);
  return (
    <>
      <Goal state={view.state} />
      <Section title={t('income.title')} empty={income.length === 0 && t('income.missing')}>
        <ol className={styles.income}>
          {income.map((amount, powered) => (
            <li
              key={powered}
              aria-current={powered === mine || undefined}
              style={{ '--share': amount / Math.max(...income) } as CSSProperties}
            >
              <Houses count={powered} of="powered" />{' '}
              <small>{powered === mine && t('income.you')}</small> <Elektro amount={amount} />
            </li>
          ))}
        </ol>
      </Section>
    </>
  );
}
