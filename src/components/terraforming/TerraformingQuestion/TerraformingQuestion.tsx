import type { ReactElement } from 'react';
import { findCard } from '../../../catalogue/terraforming/cards';
import { cardIn, readMove } from '../../../catalogue/terraforming/moves';
import type { TerraformingAction, TerraformingState } from '../../../protocol/terraforming';
import type { QuestionProps } from '../../frame/game';
import { GameCard } from '../GameCard/GameCard';
import { PaymentTokens } from '../pieces/pieces';
import { useText } from '../text';
import { TileToken } from '../Tile/Tile';
import { Warning } from '../Warning/Warning';
import { warningAbout } from '../Warning/warnings';
import styles from './TerraformingQuestion.module.scss';
import { questionFor } from './wording';

export type TerraformingQuestionProps = QuestionProps<TerraformingState, TerraformingAction>;

/** Names the move and its price, and shows its card, tile or payment. */
export function TerraformingQuestion({
  state,
  userId,
  action,
}: TerraformingQuestionProps): ReactElement {
  const t = useText();
  const move = readMove(state.state, action);
  const card = cardIn(move);
  const warning = warningAbout(t, { state, userId }, move);
  return (
    <>
      <p>{questionFor(t, state, { ...move, action })}</p>
      {warning && <Warning>{warning}</Warning>}
      <span className={styles.picture}>
        {card !== undefined && findCard(card) && <GameCard id={card} width={104} thumbnail />}
        {move.kind === 'placeTile' && move.tile && <TileToken type={move.tile} size={48} />}
      </span>
      {move.kind === 'pay' && <PaymentTokens payment={move.payment} />}
    </>
  );
}
