import { useNavigate } from 'react-router-dom';
import type { Submission } from '../../components/portal/AccountForm/AccountForm';
import type { NewTable } from '../../protocol/rest';
import { tablePath } from '../paths';
import { useSession } from '../session/session';
import { useSubmission } from '../useSubmission';
import { request } from './request';

/** Creates a table and goes to it, as a player or as its television. */
export function useNewTable(): Submission<NewTable> {
  const { token } = useSession();
  const navigate = useNavigate();
  return useSubmission(async (table: NewTable) => {
    const { gameId } = await request<{ gameId: string }>('POST', '/tables', { body: table, token });
    await navigate(`${table.monitor ? '/monitor' : ''}${tablePath(table.gamekey, gameId)}`);
  });
}
