import type { ReactElement } from 'react';
import { roman } from '../../../catalogue/french';
import { FUEL_LABELS } from '../../../catalogue/megawatt/fuel';
import { FUELS } from '../../../protocol/megawatt';
import { Section } from '../../frame/Section/Section';
import { Token } from '../../ui/Token/Token';
import { FuelMarket } from '../FuelMarket/FuelMarket';
import { FUEL_LOOKS } from '../pieces/pieces';
import { ageOf, type MegawattViewProps } from '../view';
import styles from './ResupplyTab.module.scss';

const AGES = [1, 2, 3];

/** RESSOURCES: what returns to the market at the end of each round, age by age. */
export function ResupplyTab({ state }: MegawattViewProps): ReactElement {
  const isCurrent = (age: number): true | undefined => age === ageOf(state) || undefined;
  return (
    <>
      <Section title="Ajoutées à la fin de chaque tour">
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col">Ressource</th>
              {AGES.map((age) => (
                <th
                  key={age}
                  scope="col"
                  aria-current={isCurrent(age)}
                  data-current={isCurrent(age)}
                >
                  Âge {roman(age)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {FUELS.map((fuel) => (
              <tr key={fuel}>
                <th scope="row">
                  <Token {...FUEL_LOOKS[fuel]} size={26} /> {FUEL_LABELS[fuel]}
                </th>
                {AGES.map((age) => (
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
