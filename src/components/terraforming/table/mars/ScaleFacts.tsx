import type { ReactElement } from 'react';
import { describeEffect } from '../../../../catalogue/terraforming/describe';
import { stepsLeft, TRACK_BONUSES } from '../../../../catalogue/terraforming/figures';
import type { Parameter } from '../../../../catalogue/terraforming/vocabulary';
import { reading } from '../../../../catalogue/terraforming/words';
import { useText } from '../../text';
import styles from '../facts.module.scss';
import { useTableText } from '../text';

/** How far a parameter has to go, and the bonuses on its way. */
export function ScaleFacts({ of, value }: { of: Parameter; value: number }): ReactElement {
  const t = useText();
  const words = useTableText();
  const bonuses = Object.entries(TRACK_BONUSES[of])
    .map(([at, effect]) => ({ at: Number(at), effect }))
    .filter(({ at }) => at > value)
    .sort((a, b) => a.at - b.at);
  return (
    <div className={styles.facts}>
      <b>{t(`scale.${of}`)}</b>
      <p>{words('stepsLeft', { count: stepsLeft(of, value) })}</p>
      {bonuses.map(({ at, effect }) => (
        <small key={at}>
          {words('bonusAt', { value: reading(t, of, at), effect: describeEffect(t, effect) })}
        </small>
      ))}
    </div>
  );
}
