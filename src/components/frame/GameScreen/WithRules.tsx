import { type ReactElement, type ReactNode, useCallback, useState } from 'react';
import { RulesAccess } from '../RulesButton/RulesButton';
import { RulesDialog, type RulesDialogProps } from '../RulesDialog/RulesDialog';

interface Props extends Omit<RulesDialogProps, 'onClose'> {
  startsOpen?: boolean;
  children: ReactNode;
}

/** Holds the rules above both layouts, so that opening them redraws nothing of the game. */
export function WithRules({ startsOpen, children, ...dialog }: Props): ReactElement {
  const [isOpen, setOpen] = useState(startsOpen);
  const open = useCallback(() => setOpen(true), []);
  return (
    <RulesAccess value={open}>
      {children}
      {isOpen && dialog.phase !== undefined && (
        <RulesDialog {...dialog} onClose={() => setOpen(false)} />
      )}
    </RulesAccess>
  );
}
