import type { ReactElement } from 'react';
import { goodsForSale, type Place } from '../../../../catalogue/sevenWonders/city';
import { RESOURCES } from '../../../../catalogue/sevenWonders/effects';
import { Amount, ResourceToken } from '../../pieces/pieces';
import { productionOf, type Units } from '../hints';
import { useTableText } from '../text';
import styles from './Supply.module.scss';

function Goods({ units }: { units: Units }): ReactElement {
  const words = useTableText();
  const sure = units.filter(({ length }) => length === 1).flat();
  return (
    <dd>
      {units.length === 0 && words('supply.none')}
      {RESOURCES.filter((resource) => sure.includes(resource)).map((resource) => (
        <Amount key={resource}>
          {sure.filter((other) => other === resource).length}
          <ResourceToken resource={resource} />
        </Amount>
      ))}
      {units
        .filter(({ length }) => length > 1)
        .map((options, unit) => (
          <Amount key={unit}>
            {options.flatMap((option, index) => [
              index > 0 && '/',
              <ResourceToken key={option} resource={option} />,
            ])}
          </Amount>
        ))}
    </dd>
  );
}

/** What I make each turn, and what each neighbour sells. */
export function Supply({ place: { city, left, right } }: { place: Place }): ReactElement {
  const words = useTableText();
  const lines = [
    [words('supply.own'), productionOf(city)],
    [words('supply.left'), goodsForSale(left)],
    [words('supply.right'), goodsForSale(right)],
  ] as const;
  return (
    <div role="group" aria-label={words('supply.title')} className={styles.supply}>
      <dl>
        {lines.map(([label, units]) => (
          <div key={label}>
            <dt>{label}</dt>
            <Goods units={units} />
          </div>
        ))}
      </dl>
    </div>
  );
}
