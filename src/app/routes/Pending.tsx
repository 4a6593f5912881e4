import type { ReactElement } from 'react';
import { Loading } from '../../components/portal/Loading/Loading';
import { Unreachable } from '../../components/portal/Unreachable/Unreachable';

interface PendingProps {
  call: { error?: unknown; mutate: () => Promise<unknown> };
  /** In place of "Loading…". */
  children?: string;
}

/** Stands for a page whose data has not come. */
export function Pending({ call, children }: PendingProps): ReactElement {
  return call.error ? (
    <Unreachable onRetry={() => void call.mutate()} />
  ) : (
    <Loading>{children}</Loading>
  );
}
