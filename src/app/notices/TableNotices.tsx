import type { ReactElement } from 'react';
import { NoticeSwitches } from '../../components/notices/NoticeSwitches/NoticeSwitches';
import { useNotices } from './useNotices';

export interface TableNoticesProps {
  settings: { notification?: boolean };
  isSlow: boolean;
}

/** Under a table's alerts, whose own box turns notifications on: what stands in their way, and mail. */
export default function TableNotices({
  settings,
  isSlow,
}: TableNoticesProps): ReactElement | undefined {
  const notices = useNotices(settings);
  return notices && <NoticeSwitches {...notices} mail={isSlow ? notices.mail : 'unavailable'} />;
}
