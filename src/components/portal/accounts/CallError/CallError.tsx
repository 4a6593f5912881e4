import type { ReactElement, ReactNode } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { isPassing, useErrorText } from '../../text/errors/codes';
import { SHELL_TEXT } from '../../text/shell/text';

export interface CallErrorProps {
  /** The server's error code; `Unreachable` when no answer came. */
  code: string;
  /** What failed, said before why. */
  children?: ReactNode;
  /** Offered when the same call may succeed another time. */
  onRetry?: () => void;
}

/** Why a call to the server failed. */
export function CallError({ code, children, onRetry }: CallErrorProps): ReactElement {
  const explain = useErrorText();
  const shell = usePortalText(SHELL_TEXT);
  return (
    <Notice
      tone="error"
      action={
        onRetry &&
        isPassing(code) && (
          <Button size="small" variant="paper" onClick={() => onRetry()}>
            {shell('retry')}
          </Button>
        )
      }
    >
      {children && <>{children} </>}
      {explain(code)}
    </Notice>
  );
}
