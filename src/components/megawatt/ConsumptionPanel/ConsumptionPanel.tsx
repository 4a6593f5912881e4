import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import { at, maxBy, sum } from '../../../catalogue/lists';
import type { MegawattOffer } from '../../../catalogue/megawatt/moves';
import type { OfKind } from '../../../catalogue/moves';
import type { Consumption } from '../../../protocol/megawatt';
import { isEqual } from '../../../protocol/patch';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { myPosition } from '../../frame/players';
import { Choice } from '../../ui/Choice/Choice';
import { Enlargeable } from '../../ui/Enlargeable/Enlargeable';
import { MegawattPanel } from '../MegawattPanel';
import { Elektro, FuelAmounts, Houses } from '../pieces/pieces';
import { PlantCard } from '../PlantCard/PlantCard';
import { allowed, incomeOf, type MegawattPanelProps } from '../view';
import styles from './ConsumptionPanel.module.scss';

type Powering = OfKind<MegawattOffer, 'power'>;

/** A plant that is stopped is left out, or listed as powering nothing. */
function runOf(offer: Powering, plant: string): Consumption | undefined {
  const run = offer.runs[plant];
  return run?.housePowered ? run : undefined;
}

const fuelCount = (offer: Powering): number => sum(Object.values(offer.burnt));

/** Chooses which plants run, and on what. It starts on the most cities for the least fuel. */
export function ConsumptionPanel({ actions, onChoose, ...view }: MegawattPanelProps): ReactElement {
  const me = myPosition(view);
  const offers = allowed('CONSUMPTION', actions, 'power');
  const powered = (offer: Powering): number =>
    Math.min(offer.output, me?.cities.length ?? Infinity);
  const best = maxBy(offers, (offer) => 100 * powered(offer) - fuelCount(offer));
  const [index, setIndex] = useDraft('runs', best ? offers.indexOf(best) : 0);
  const chosen = at(offers, index);
  const offered = offers.flatMap((offer) => Object.keys(offer.runs));
  const plants = [...new Set([...(me?.plants.map(String) ?? []), ...offered])];
  const income = incomeOf(view.state, powered(chosen));

  const runsOf = (plant: string): (Consumption | undefined)[] =>
    offers
      .map((offer) => runOf(offer, plant))
      .filter((run, position, runs) => runs.findIndex((other) => isEqual(other, run)) === position)
      .sort((a, b) => (b?.housePowered ?? 0) - (a?.housePowered ?? 0));

  // Plants compete for fuel, so this takes the offer that changes the others least.
  function setRun(plant: string, run: Consumption | undefined): void {
    const nearest = maxBy(
      offers.filter((offer) => isEqual(runOf(offer, plant), run)),
      (offer) =>
        100 * plants.filter((other) => isEqual(runOf(offer, other), runOf(chosen, other))).length +
        offer.output,
    );
    if (nearest) setIndex(offers.indexOf(nearest));
  }

  return (
    <MegawattPanel
      {...view}
      title="Allumez vos villes"
      before={
        me && (
          <p className={styles.stock}>
            Votre stock :{' '}
            {Object.values(me.fuel).some(Boolean) ? <FuelAmounts fuel={me.fuel} /> : 'vide'}
          </p>
        )
      }
      dock={
        <Bill
          note={
            me &&
            income !== undefined && (
              <>
                Revenu <Elektro amount={income} />
              </>
            )
          }
        >
          <b>{plural(powered(chosen), 'ville alimentée', 'villes alimentées')}</b>{' '}
          {me && `sur ${me.cities.length}`}
        </Bill>
      }
      buttons={
        <ChooseButton action={chosen.action} onChoose={onChoose}>
          {`Produire ${chosen.output} d'énergie`}
        </ChooseButton>
      }
    >
      {plants.map((plant) => (
        <div
          key={plant}
          role="group"
          aria-label={`Centrale ${plant}`}
          className={styles.plant}
          data-stopped={!runOf(chosen, plant) || undefined}
        >
          {/^\d+$/.test(plant) ? (
            <Enlargeable title={`Centrale ${plant}`}>
              <PlantCard price={Number(plant)} />
            </Enlargeable>
          ) : (
            <b>{plant}</b>
          )}
          <div className={styles.runs}>
            {runsOf(plant).map((run, position, runs) => (
              <Choice
                key={position}
                title={
                  !run ? (
                    'À l’arrêt'
                  ) : Object.values(run.resources).some(Boolean) ? (
                    <FuelAmounts fuel={run.resources} />
                  ) : (
                    'En marche'
                  )
                }
                detail={!run && runs.length === 1 && 'Pas assez de ressources'}
                trailing={run && <Houses count={run.housePowered} label="Villes alimentées" />}
                selected={isEqual(run, runOf(chosen, plant))}
                onClick={() => setRun(plant, run)}
              />
            ))}
          </div>
        </div>
      ))}
    </MegawattPanel>
  );
}
