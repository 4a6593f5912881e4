import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import { at } from '../../../catalogue/lists';
import { bestOutput, FUEL_LABELS, fuelPrice, storageOf } from '../../../catalogue/megawatt/fuel';
import { type Fuel, FUELS, fuelsFrom } from '../../../protocol/megawatt';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { myPosition } from '../../frame/players';
import { Section } from '../../frame/Section/Section';
import { Stepper } from '../../ui/Stepper/Stepper';
import { MegawattPanel } from '../MegawattPanel';
import { Elektro, FuelToken } from '../pieces/pieces';
import { PlantRow } from '../PlantRow/PlantRow';
import { allowed, type MegawattPanelProps } from '../view';
import styles from './BuyResourcesPanel.module.scss';

/** Fills a basket of fuel, moving only between the combinations on offer. */
export function BuyResourcesPanel({
  actions,
  onChoose,
  ...view
}: MegawattPanelProps): ReactElement {
  const offers = allowed('BUY_RESOURCES', actions, 'buyFuel');
  const prices = offers.map((offer) => offer.price);
  const [index, setIndex] = useDraft('basket', prices.indexOf(Math.min(...prices)));
  const { basket, price, action } = at(offers, index);
  const me = myPosition(view);
  const market = view.state.board?.fuelMarket;

  /** The offers that differ from the basket in this fuel alone. */
  const variationsOf = (fuel: Fuel): typeof offers =>
    offers.filter((offer) =>
      FUELS.every((other) => other === fuel || offer.basket[other] === basket[other]),
    );

  function remarkOn(fuel: Fuel, canAdd: boolean): string {
    if (!me || !market) return canAdd ? '' : 'Maximum atteint';
    const storage = storageOf(me.plants);
    const next = fuelPrice(fuel, market[fuel] - basket[fuel], 1);
    const stock = `${me.fuel[fuel]} en stock`;
    if (canAdd) return `${stock} · suivant\u00A0à\u00A0${next}`;
    if (storage[fuel] + (fuel === 'COAL' || fuel === 'OIL' ? storage.HYBRID : 0) === 0)
      return 'Aucune centrale n’en brûle';
    if (next === Infinity) return `${stock} · marché vide`;
    return `${stock} · ${price + next > me.money ? `trop cher à ${next}` : 'réserve pleine'}`;
  }

  const output =
    me &&
    bestOutput(
      me.plants,
      fuelsFrom((fuel) => me.fuel[fuel] + basket[fuel]),
    );
  return (
    <MegawattPanel
      {...view}
      title="Faites le plein"
      before={
        me && (
          <Section className={styles.plants} title="Vos centrales" aside="Chacune stocke le double">
            <PlantRow plants={me.plants} columns={Math.max(3, me.plants.length)} />
          </Section>
        )
      }
      dock={
        me && (
          <Bill note={`Il vous restera ${me.money - price}`}>
            De quoi alimenter <b>{plural(output ?? 0, 'ville')}</b>
          </Bill>
        )
      }
      buttons={
        <ChooseButton action={action} onChoose={onChoose}>
          Acheter · <Elektro amount={price} />
        </ChooseButton>
      }
    >
      <ul className={styles.fuels}>
        {FUELS.map((fuel) => {
          const variations = variationsOf(fuel);
          const counts = variations.map((offer) => offer.basket[fuel]);
          return (
            <li
              key={fuel}
              data-unavailable={offers.every((offer) => !offer.basket[fuel]) || undefined}
            >
              <FuelToken fuel={fuel} size={32} />
              <p>
                <b>{FUEL_LABELS[fuel]}</b>{' '}
                <small>{remarkOn(fuel, Math.max(...counts) > basket[fuel])}</small>
              </p>
              <Stepper
                label={FUEL_LABELS[fuel]}
                value={basket[fuel]}
                values={counts}
                onChange={(count) =>
                  setIndex(offers.indexOf(at(variations, counts.indexOf(count))))
                }
              />
            </li>
          );
        })}
      </ul>
    </MegawattPanel>
  );
}
