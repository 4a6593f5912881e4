import { cardNames } from '../../../catalogue/throughTheAges/words';
import type { AgesAction, AgesState } from '../../../protocol/throughTheAges';
import type { QuestionProps } from '../../frame/game';
import { useOfferReader } from '../../frame/offers';
import { actionName } from '../actionName';
import { useText } from '../text';

export function Summary({ state, action }: QuestionProps<AgesState, AgesAction>): string {
  const t = useText();
  const name = actionName(t, useOfferReader(t, state), action);
  return action.cardIds?.length ? `${name} (${t.and(cardNames(t, action.cardIds))})` : name;
}
