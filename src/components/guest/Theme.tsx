import { type ReactElement, use } from 'react';
import { HostContext } from '../ui/host';
import { Theme as BareTheme, ThemeContext, type ThemeProps } from '../ui/Theme/Theme';
import { useHost } from './useHost';

/** Gives its colours and fonts to all that is inside. */
export function Theme(props: ThemeProps): ReactElement {
  const { host, rootProps } = useHost();
  if (use(ThemeContext)) return <BareTheme {...props} />;
  return (
    <HostContext value={host}>
      <BareTheme {...props} {...rootProps} />
    </HostContext>
  );
}
