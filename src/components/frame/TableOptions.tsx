import { lazy, type ReactElement, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { OptionsSummaryProps } from '../options/OptionsSummary/OptionsSummary';

const OptionsSummary = lazy(async () => ({
  default: (await import('../options/OptionsSummary/OptionsSummary')).OptionsSummary,
}));

/** A table's options, if it has any. Their words are fetched only then. */
export function TableOptions(props: OptionsSummaryProps): ReactElement | undefined {
  return (
    props.options && (
      <ErrorBoundary fallback={null}>
        <Suspense>
          <OptionsSummary {...props} />
        </Suspense>
      </ErrorBoundary>
    )
  );
}
