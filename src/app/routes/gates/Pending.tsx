import type { ReactElement } from 'react';
import { Loading } from '../../../components/portal/notices/Loading/Loading';
import { Unreachable } from '../../../components/portal/notices/Unreachable/Unreachable';
import { codeOf } from '../../api/request';

interface PendingProps {
  call: { error?: unknown; mutate: () => Promise<unknown> };
  /** In place of "Loading…". */
  children?: string;
}

/** Stands for a page whose data has not come. */
export function Pending({ call, children }: PendingProps): ReactElement {
  return call.error ? (
    <Unreachable error={codeOf(call.error)} onRetry={() => void call.mutate()} />
  ) : (
    <Loading>{children}</Loading>
  );
}
