import type { CSSProperties, ReactElement } from 'react';
import { parametersOf, SCALES } from '../../../catalogue/terraforming/figures';
import { reading } from '../../../catalogue/terraforming/words';
import type { TerraformingBoard } from '../../../protocol/terraforming';
import { TRACK_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { useText } from '../text';
import styles from './Gauges.module.scss';

export interface GaugesProps {
  board: TerraformingBoard;
}

/** The global parameters, on one line. */
export function Gauges({ board }: GaugesProps): ReactElement {
  const t = useText();
  return (
    <ul className={styles.gauges} aria-label={t('board.parameters')}>
      {parametersOf(board).map((parameter) => {
        const { min, max } = SCALES[parameter];
        const value = board.parameters[parameter];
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
