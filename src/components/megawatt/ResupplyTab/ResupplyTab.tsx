import type { ReactElement } from 'react';
import { stepName } from '../../../catalogue/megawatt/words';
import { FUELS } from '../../../protocol/megawatt';
import { Section } from '../../frame/Section/Section';
import { Token } from '../../ui/Token/Token';
import { FuelMarket } from '../FuelMarket/FuelMarket';
import { FUEL_LOOKS } from '../pieces/pieces';
import { useText } from '../text';
import { ageOf, agesOf, type MegawattViewProps } from '../view';
import styles from './ResupplyTab.module.scss';

/** RESSOURCES: what returns to the market at the end of each round, age by age. */
export function ResupplyTab({ state }: MegawattViewProps): ReactElement {
  const t = useText();
  const isCurrent = (age: number): true | undefined => age === ageOf(state) || undefined;
  return (
    <>
      <Section title={t('resupply.title')}>
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col">{t('resupply.resource')}</th>
              {agesOf(state).map((age) => (
                <th
                  key={age}
                  scope="col"
                  aria-current={isCurrent(age)}
                  data-current={isCurrent(age)}
                >
                  {stepName(t, age)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {FUELS.map((fuel) => (
              <tr key={fuel}>
                <th scope="row">
                  <Token {...FUEL_LOOKS[fuel]} size={26} /> {t(`fuel.${fuel}`)}
                </th>
                {agesOf(state).map((age) => (
                  <td key={age} data-current={isCurrent(age)}>
                    {state.newResources?.[age]?.[fuel]?.value ?? '–'}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
      {state.board && <FuelMarket stock={state.board.fuelMarket} />}
    </>
  );
}
