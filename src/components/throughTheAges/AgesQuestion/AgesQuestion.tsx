import type { ReactElement } from 'react';
import type { AgesAction, AgesState } from '../../../protocol/throughTheAges';
import type { QuestionProps } from '../../frame/game';
import { useOfferReader } from '../../frame/offers';
import { actionName } from '../actionName';
import { useText } from '../text';

export function AgesQuestion({
  state,
  action,
}: QuestionProps<AgesState, AgesAction>): ReactElement {
  const t = useText();
  const reader = useOfferReader(t, state);
  const description = reader.textOf(action, 'description');
  return (
    <>
      <p>{t.rich('question', { action: actionName(t, reader, action) })}</p>
      {description && <small>{description}</small>}
    </>
  );
}
