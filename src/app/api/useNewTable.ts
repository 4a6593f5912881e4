import { useNavigate } from 'react-router-dom';
import type { Submission } from '../../components/portal/accounts/AccountForm/AccountForm';
import type { NewTable, PlayerState } from '../../protocol/rest';
import { MONITOR_PATH, tablePath } from '../paths';
import { useSession, useUser } from '../session/session';
import { useSubmission } from '../useSubmission';
import { isUnanswered, request, requestInTurn } from './request';
import { playerPath } from './usePlayerState';

/** Creates a table and goes to it, as a player or as its television. */
export function useNewTable(): Submission<NewTable> {
  const { token } = useSession();
  const user = useUser();
  const navigate = useNavigate();

  async function create(table: NewTable): Promise<string> {
    try {
      return (await request<{ gameId: string }>('POST', '/tables', { body: table, token })).gameId;
    } catch (error) {
      // If only the answer was lost, the table is there, and the player at it.
      if (!isUnanswered(error) || table.monitor || table.pace === 'slow') throw error;
      const player = await requestInTurn<PlayerState>('GET', playerPath(user), { token });
      const { gamekey, gameId } = player.currentgame ?? {};
      if (gamekey === table.gamekey && gameId) return gameId;
      throw error;
    }
  }

  return useSubmission(async (table: NewTable) => {
    const path = tablePath(table.gamekey, await create(table));
    await navigate(table.monitor ? MONITOR_PATH + path : path);
  });
}
