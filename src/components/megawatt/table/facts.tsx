// What is said of a plant, a city, a fuel or a player when it is pointed at.
import type { ReactElement } from 'react';
import { sum } from '../../../catalogue/lists';
import { HOUSE_COSTS } from '../../../catalogue/megawatt/figures';
import { cityName } from '../../../catalogue/megawatt/france';
import { bestOutput } from '../../../catalogue/megawatt/fuel';
import { findPlant } from '../../../catalogue/megawatt/plants';
import { describePlant, stepName, stepNumeral } from '../../../catalogue/megawatt/words';
import type { Fuel, MegawattPlayer, MegawattState } from '../../../protocol/megawatt';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import type { ScoreProps } from '../../wide/Seat/Points';
import { powered } from '../ending';
import { Elektro } from '../pieces/pieces';
import { PlantCard } from '../PlantCard/PlantCard';
import { useText } from '../text';
import { ageOf, agesOf } from '../view';
import styles from './facts.module.scss';
import { type TableText, useTableText } from './text';

export const capacityOf = (plants: readonly number[]): number =>
  sum(plants.map((plant) => findPlant(plant)?.houses ?? 0));

export function scoreOf(words: TableText, player: MegawattPlayer): ScoreProps {
  return {
    lines: [
      { label: words('score.cities'), value: player.cities.length },
      { label: words('score.capacity'), value: capacityOf(player.plants) },
      { label: words('score.fuelled'), value: bestOutput(player.plants, player.fuel) },
      { label: words('score.powered'), value: powered(player) },
      ...(player.moneyHidden ? [] : [{ label: 'Elektro', value: player.money }]),
    ],
    note: words('score.note'),
  };
}

export function PlantFacts({ price }: { price: number }): ReactElement {
  const t = useText();
  const words = useTableText();
  const plant = findPlant(price);
  return (
    <div className={styles.plant}>
      <PlantCard price={price} width={190} />
      {plant && <p>{describePlant(t, plant)}</p>}
      {plant && plant.kind !== 'GREEN' && plant.kind !== 'FUSION' && (
        <small>
          {words('plant.stores', { fuel: t(`amount.${plant.kind}`, { count: 2 * plant.burns }) })}
        </small>
      )}
    </div>
  );
}

/** A city's three places: who holds each, or when it opens. */
export function CityFacts({ state, city }: { state: MegawattState; city: string }): ReactElement {
  const t = useText();
  const words = useTableText();
  return (
    <div className={styles.lines}>
      <b>{cityName(city)}</b>
      {HOUSE_COSTS.slice(0, agesOf(state).length).map((cost, place) => {
        const owner = state.board?.houses[city]?.[place];
        const vacancy =
          place < (ageOf(state) ?? 1)
            ? words('city.free')
            : words('city.opens', { step: stepNumeral(t, place + 1) });
        return (
          <p key={cost}>
            {owner ? <PlayerName state={state} userId={owner} /> : <span>{vacancy}</span>}{' '}
            <Elektro amount={cost} />
          </p>
        );
      })}
    </div>
  );
}

export function Resupply({ state, fuel }: { state: MegawattState; fuel: Fuel }): ReactElement {
  const t = useText();
  const words = useTableText();
  return (
    <div className={styles.lines}>
      <small>{words('fuel.resupply')}</small>
      {agesOf(state).map((age) => (
        <p key={age} aria-current={age === ageOf(state) || undefined}>
          {stepName(t, age)} <span>+{state.newResources?.[age]?.[fuel]?.value ?? 0}</span>
        </p>
      ))}
    </div>
  );
}
