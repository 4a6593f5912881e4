import type { ReactElement, ReactNode } from 'react';
import { type Action, isAllowed } from '../../../protocol/action';
import { Button } from '../../ui/Button/Button';

export interface ChooseButtonProps<A extends Action> {
  /** What the selection comes to. The button is disabled without one, or if it is not allowed. */
  action: A | undefined;
  /** Given `action` when the button is pressed. */
  onChoose: (action: A) => void;
  /** The verb on the button. */
  children: ReactNode;
}

/** A panel's main button. */
export function ChooseButton<A extends Action>({
  action,
  onChoose,
  children,
}: ChooseButtonProps<A>): ReactElement {
  return (
    <Button
      variant="primary"
      grow
      disabled={!action || !isAllowed(action)}
      data-control={action?.offerId}
      onClick={() => action && onChoose(action)}
    >
      {children}
    </Button>
  );
}
