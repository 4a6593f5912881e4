import { useNavigate } from 'react-router-dom';
import type { Submission } from '../../components/portal/accounts/AccountForm/AccountForm';
import type { FoundTable } from '../../protocol/rest';
import { tablePath } from '../paths';
import { useSession } from '../session/session';
import { useSubmission } from '../useSubmission';
import { queryString } from './queryString';
import { request } from './request';

/** Goes to the table that has a short code. `prefix` makes it a television's. */
export function useTableSearch(prefix = ''): Submission<string> {
  const { token } = useSession();
  const navigate = useNavigate();
  return useSubmission(async (code: string) => {
    const path = `/tables/${encodeURIComponent(code)}`;
    const { gamekey, gameId, invite } = await request<FoundTable>('GET', path, { token });
    await navigate(prefix + tablePath(gamekey, gameId) + queryString({ invite }));
  });
}
