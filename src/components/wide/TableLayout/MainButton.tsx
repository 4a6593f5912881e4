import type { ReactElement } from 'react';
import { type Action, isAllowed } from '../../../protocol/action';
import type { ChooseButtonProps } from '../../frame/ChooseButton/ChooseButton';
import { Button } from '../../ui/Button/Button';
import { Key } from './Key';

/** What a selection comes to. A table has one at most, and Enter presses it. */
export function MainButton<A extends Action>({
  action,
  onChoose,
  children,
}: ChooseButtonProps<A>): ReactElement {
  return (
    <Button
      variant="primary"
      size="small"
      data-main
      disabled={!action || !isAllowed(action)}
      data-control={action?.offerId}
      onClick={() => action && onChoose(action)}
    >
      {children}
      <Key />
    </Button>
  );
}
