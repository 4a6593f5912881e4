import { type ReactElement, useState } from 'react';
import { usePortalText } from '../../../components/language/catalogue';
import { AdminsOnly } from '../../../components/portal/admin/AdminsOnly/AdminsOnly';
import { AdminTableList } from '../../../components/portal/admin/AdminTableList/AdminTableList';
import { ADMIN_TEXT } from '../../../components/portal/text/admin/text';
import type { AdminTables } from '../../../protocol/account';
import { codeOf, request } from '../../api/request';
import { useApi } from '../../api/useApi';
import { useSession } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';
import { useSubmission } from '../../useSubmission';
import { Pending } from '../gates/Pending';

const REFRESH_MS = 10_000;

export default function AdminTablesRoute(): ReactElement {
  const { token } = useSession();
  const [page, setPage] = useState(1);
  const list = useApi<AdminTables>(`/admin/tables?page=${page}`, {
    refreshInterval: REFRESH_MS,
    keepPreviousData: true,
  });
  const closing = useSubmission(async (gameId: string) => {
    try {
      await request('DELETE', `/admin/tables/${encodeURIComponent(gameId)}`, { token });
    } catch (error) {
      // It has ended meanwhile, or was closed by a try whose answer was lost.
      if (codeOf(error) !== 'TableNotFound') throw error;
    } finally {
      await list.mutate();
      // The outcome is told above the list.
      window.scrollTo(0, 0);
    }
  });
  usePageTitle(usePortalText(ADMIN_TEXT)('tables'));

  if (list.error?.status === 403) return <AdminsOnly />;
  if (!list.data) return <Pending call={list} />;
  return (
    <AdminTableList
      list={list.data}
      backHref="/admin"
      isPending={closing.isPending}
      isDone={closing.isDone}
      error={closing.error}
      onClose={closing.onSubmit}
      onPage={(next) => {
        setPage(next);
        window.scrollTo(0, 0);
      }}
    />
  );
}
