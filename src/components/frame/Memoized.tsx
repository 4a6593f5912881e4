import { type ComponentType, createElement, memo, type ReactElement } from 'react';

function Drawn<P extends object>({
  of,
  ...props
}: { of: ComponentType<P> } & NoInfer<P>): ReactElement {
  return createElement(of, props as P);
}

/** Draws a component again only when its props change: opening a confirmation leaves a board alone. */
export const Memoized = memo(Drawn) as typeof Drawn;
