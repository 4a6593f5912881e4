import type { ReactElement } from 'react';
import { describeFuel } from '../../../../catalogue/megawatt/words';
import { isEqual } from '../../../../protocol/patch';
import { myPosition } from '../../../frame/players';
import { Piece } from '../../../wide/Piece/Piece';
import { Elektro, FuelAmounts } from '../../pieces/pieces';
import { useText } from '../../text';
import { incomeOf } from '../../view';
import type { Firing } from '../choosable';
import { useTableText } from '../text';
import type { AreaProps } from '../usePlay';
import styles from './Desk.module.scss';

/** What the fired plants burn, power and earn. A hybrid plant's mix is picked here. */
export function Production({
  play: { view, pick },
  firing,
}: AreaProps & { firing: Firing }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { powering, powered, plants } = firing;
  const hybrids = [...plants].filter(([, { mixes }]) => mixes.length > 1);
  const spare = powering.output - powered;
  return (
    <>
      <div className={styles.stack}>
        <p className={styles.headline} aria-live="polite">
          {t.rich('power.citiesOf', {
            count: powered,
            built: myPosition(view)?.cities.length ?? 0,
          })}
        </p>
        <p className={styles.chips}>
          {words('power.burns')}{' '}
          {describeFuel(t, powering.burnt) ? (
            <FuelAmounts fuel={powering.burnt} />
          ) : (
            words('power.nothing')
          )}
          {spare > 0 && <small>{words('power.spare', { count: spare })}</small>}
        </p>
        {hybrids.map(([plant, { run, mixes }]) => (
          <div key={plant} className={styles.chips}>
            <small>{t('plant.name', { plant })}</small>
            {mixes.map(({ run: mix, index }, position) => (
              <Piece
                key={position}
                label={words('power.mix', { plant, fuel: describeFuel(t, mix.resources) })}
                className={styles.chip}
                selected={isEqual(mix, run)}
                control={`run:${plant}:${position}`}
                onPick={index === undefined ? undefined : () => pick.runs(index)}
              >
                <FuelAmounts fuel={mix.resources} />
              </Piece>
            ))}
          </div>
        ))}
      </div>
      <div className={styles.sum}>
        <p className={styles.earned}>
          {t('power.income')} <Elektro amount={incomeOf(view.state, powered) ?? 0} />
        </p>
      </div>
    </>
  );
}
