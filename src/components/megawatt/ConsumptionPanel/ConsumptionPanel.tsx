import type { ReactElement } from 'react';
import { at } from '../../../catalogue/lists';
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
import { useText } from '../text';
import { allowed, incomeOf, type MegawattPanelProps } from '../view';
import styles from './ConsumptionPanel.module.scss';
import { bestOf, nearestTo, plantsIn, runOf, runsOf } from './runs';

/** Chooses which plants run, and on what. It starts on the most cities for the least fuel. */
export function ConsumptionPanel({ actions, onChoose, ...view }: MegawattPanelProps): ReactElement {
  const t = useText();
  const me = myPosition(view);
  const offers = allowed('CONSUMPTION', actions, 'power');
  const [index, setIndex] = useDraft('runs', bestOf(offers, me?.cities.length));
  const chosen = at(offers, index);
  const plants = [...new Set([...(me?.plants.map(String) ?? []), ...plantsIn(offers)])];
  const powered = Math.min(chosen.output, me?.cities.length ?? Infinity);
  const income = incomeOf(view.state, powered);

  function setRun(plant: string, run: Consumption | undefined): void {
    setIndex(nearestTo(chosen, offers, (offer) => isEqual(runOf(offer, plant), run)) ?? index);
  }

  return (
    <MegawattPanel
      {...view}
      title={t('power.title')}
      before={
        me && (
          <p className={styles.stock}>
            {t('power.stock')}{' '}
            {Object.values(me.fuel).some(Boolean) ? (
              <FuelAmounts fuel={me.fuel} />
            ) : (
              t('power.noStock')
            )}
          </p>
        )
      }
      dock={
        <Bill
          note={
            me &&
            income !== undefined && (
              <>
                {t('power.income')} <Elektro amount={income} />
              </>
            )
          }
        >
          {me
            ? t.rich('power.citiesOf', { count: powered, built: me.cities.length })
            : t.rich('power.cities', { count: powered })}
        </Bill>
      }
      buttons={
        <ChooseButton action={chosen.action} onChoose={onChoose}>
          {t('power.produce', { output: chosen.output })}
        </ChooseButton>
      }
    >
      {plants.map((plant) => (
        <div
          key={plant}
          role="group"
          aria-label={t('plant.name', { plant })}
          className={styles.plant}
          data-stopped={!runOf(chosen, plant) || undefined}
        >
          {/^\d+$/.test(plant) ? (
            <Enlargeable title={t('plant.name', { plant })}>
              <PlantCard price={Number(plant)} />
            </Enlargeable>
          ) : (
            <b>{plant}</b>
          )}
          <div className={styles.runs}>
            {runsOf(offers, plant).map((run, position, runs) => (
              <Choice
                key={position}
                title={
                  !run ? (
                    t('power.off')
                  ) : Object.values(run.resources).some(Boolean) ? (
                    <FuelAmounts fuel={run.resources} />
                  ) : (
                    t('power.on')
                  )
                }
                detail={!run && runs.length === 1 && t('power.noFuel')}
                trailing={run && <Houses count={run.housePowered} of="powered" />}
                selected={isEqual(run, runOf(chosen, plant))}
                data-control={`run:${plant}:${position}`}
                onClick={() => setRun(plant, run)}
              />
            ))}
          </div>
        </div>
      ))}
    </MegawattPanel>
  );
}
