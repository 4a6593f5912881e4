import type { CSSProperties, ReactElement } from 'react';
import { SCALES } from '../../../catalogue/terraforming/figures';
import { PARAMETERS } from '../../../catalogue/terraforming/vocabulary';
import { reading } from '../../../catalogue/terraforming/words';
import type { TerraformingBoard } from '../../../protocol/terraforming';
import { TRACK_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { useText } from '../text';
import styles from './Gauges.module.scss';

export interface GaugesProps {
  parameters: TerraformingBoard['parameters'];
}

/** The four global parameters, on one line. */
export function Gauges({ parameters }: GaugesProps): ReactElement {
  const t = useText();
  return (
    <ul className={styles.gauges} aria-label={t('board.parameters')}>
      {PARAMETERS.map((parameter) => {
        const { min, max } = SCALES[parameter];
        const value = parameters[parameter];
        const style = {
          '--color': TRACK_LOOKS[parameter].color,
          '--filled': `${(100 * (value - min)) / (max - min)}%`,
        };
        return (
          <li key={parameter} style={style as CSSProperties} data-spot={`scale:${parameter}`}>
            <Piece look={TRACK_LOOKS[parameter]} round size={20} label={t(`scale.${parameter}`)} />{' '}
            {reading(t, parameter, value)}
            {parameter === 'oceans' && `/${max}`}
          </li>
        );
      })}
    </ul>
  );
}
