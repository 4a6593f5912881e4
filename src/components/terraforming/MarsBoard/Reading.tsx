import type { ReactElement } from 'react';
import { SCALES } from '../../../catalogue/terraforming/figures';
import type { Parameter } from '../../../catalogue/terraforming/vocabulary';
import { reading } from '../../../catalogue/terraforming/words';
import { TRACK_LOOKS } from '../pieces/looks';
import { useText } from '../text';

/** A parameter's name, its value and its maximum. */
export function Reading({ of, value }: { of: Parameter; value: number }): ReactElement {
  const t = useText();
  const [, figure, unit] = reading(t, of, value).split(/(.?\d+)/);
  return (
    <>
      <span style={{ color: TRACK_LOOKS[of].color }}>{t(`scale.${of}`)}</span>{' '}
      <b>
        <data data-counter>{figure}</data>
        {unit}
      </b>{' '}
      <small>{t('outOf', { value: reading(t, of, SCALES[of].max) })}</small>
    </>
  );
}
