import { lazy, type ReactElement, type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { OptionsSummaryProps } from '../options/OptionsSummary/OptionsSummary';
import type { TempoSummaryProps } from '../options/TempoSummary/TempoSummary';

const OptionsSummary = lazy(async () => ({
  default: (await import('../options/OptionsSummary/OptionsSummary')).OptionsSummary,
}));

const TempoSummary = lazy(async () => ({
  default: (await import('../options/TempoSummary/TempoSummary')).TempoSummary,
}));

const onceFetched = (summary: ReactNode): ReactElement => (
  <ErrorBoundary fallback={null}>
    <Suspense>{summary}</Suspense>
  </ErrorBoundary>
);

/** A table's options, if it has any. Their words are fetched only then. */
export function TableOptions(props: OptionsSummaryProps): ReactElement | undefined {
  return props.options && onceFetched(<OptionsSummary {...props} />);
}

/** A table's pace, its limit, and whether it allows undo. */
export function TableTempo(props: TempoSummaryProps): ReactElement {
  return onceFetched(<TempoSummary {...props} />);
}
