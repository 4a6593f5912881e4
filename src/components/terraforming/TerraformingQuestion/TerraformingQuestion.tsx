import type { ReactElement } from 'react';
import { findCard } from '../../../catalogue/terraforming/cards';
import { cardIn, readMove } from '../../../catalogue/terraforming/moves';
import { unbroken } from '../../../catalogue/terraforming/words';
import type { TerraformingAction, TerraformingState } from '../../../protocol/terraforming';
import type { QuestionProps } from '../../frame/game';
import { GameCard } from '../GameCard/GameCard';
import { PaymentTokens } from '../pieces/pieces';
import { TileToken } from '../Tile/Tile';
import { Warning } from '../Warning/Warning';
import { warningAbout } from '../Warning/warnings';
import { questionFor } from './wording';

export type TerraformingQuestionProps = QuestionProps<TerraformingState, TerraformingAction>;

/** Names the move and its price, and shows its card, tile or payment. */
export function TerraformingQuestion({
  state,
  userId,
  action,
}: TerraformingQuestionProps): ReactElement {
  const move = readMove(state.state, action);
  const card = cardIn(move);
  const warning = warningAbout({ state, userId }, move);
  return (
    <>
      <p>
        {questionFor(state, { ...move, action })
          .map(unbroken)
          .map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}
      </p>
      {warning && <Warning>{warning}</Warning>}
      {card !== undefined && findCard(card) && <GameCard id={card} width={104} thumbnail />}
      {move.kind === 'placeTile' && move.tile && <TileToken type={move.tile} size={48} />}
      {move.kind === 'pay' && <PaymentTokens payment={move.payment} />}
    </>
  );
}
