import type { ReactElement } from 'react';
import { parametersOf, stepsLeft } from '../../../catalogue/terraforming/figures';
import type { TerraformingBoard } from '../../../protocol/terraforming';
import { TRACK_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { useText } from '../text';
import styles from './SoloGoal.module.scss';

/** What the solo game asks, and how far each parameter has to go. */
export function SoloGoal({
  board,
  last,
}: {
  board: TerraformingBoard;
  last: number;
}): ReactElement {
  const t = useText();
  return (
    <div className={styles.goal}>
      <p>{t('solo.goal', { last })}</p>
      <ul>
        {parametersOf(board).map((parameter) => (
          <li key={parameter}>
            <Piece look={TRACK_LOOKS[parameter]} round label={t(`scale.${parameter}`)} />{' '}
            <b>{t('solo.left', { count: stepsLeft(parameter, board.parameters[parameter]) })}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
