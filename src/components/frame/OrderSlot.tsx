import { createContext, type ReactElement, type ReactNode, Suspense, use } from 'react';
import { ErrorBoundary } from 'react-error-boundary';

/** The control of the viewer's standing order, while the table offers one. */
export const OrderControl = createContext<ReactNode>(undefined);

/** Where that control is drawn. One that cannot be fetched is left out. */
export function OrderSlot({ className }: { className?: string }): ReactElement | null {
  const control = use(OrderControl);
  if (!control) return null;
  return (
    <ErrorBoundary fallback={null}>
      <Suspense>
        <div className={className}>{control}</div>
      </Suspense>
    </ErrorBoundary>
  );
}
