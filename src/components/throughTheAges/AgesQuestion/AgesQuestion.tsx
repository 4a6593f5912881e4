import type { ReactElement } from 'react';
import type { AgesAction, AgesState } from '../../../protocol/throughTheAges';
import type { QuestionProps } from '../../frame/game';
import { actionName } from '../actionName';

export function AgesQuestion({ action }: QuestionProps<AgesState, AgesAction>): ReactElement {
  return (
    <>
      <p>
        <b>{actionName(action)}</b> ?
      </p>
      {action.description && <small>{action.description}</small>}
    </>
  );
}
