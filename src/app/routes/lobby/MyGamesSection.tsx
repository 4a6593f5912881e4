import type { ReactElement, ReactNode } from 'react';
import { CurrentGame } from '../../../components/portal/lobby/CurrentGame/CurrentGame';
import { MyGames } from '../../../components/portal/lobby/MyGames/MyGames';
import type { MyTables } from '../../../protocol/pace';
import type { CurrentGame as Current } from '../../../protocol/rest';
import { NoticeSettings } from '../../notices/NoticeSettings';
import { tablePath } from '../../paths';
import { useServerClock } from '../../useServerClock';

interface MyGamesSectionProps {
  mine: MyTables | undefined;
  /** The live table, of which any server tells. */
  current: Current | null | undefined;
  /** A second button for the live table. */
  children?: ReactNode;
}

export function MyGamesSection({
  mine,
  current,
  children,
}: MyGamesSectionProps): ReactElement | null {
  const now = useServerClock(mine?.now ?? 0);
  const tables = mine?.tables ?? [];
  const slow = tables.filter(({ pace }) => pace === 'slow');
  if (!current && slow.length === 0) return null;
  return (
    <MyGames
      tables={slow}
      now={now}
      hrefOf={({ gamekey, gameId }) => tablePath(gamekey, gameId)}
      footer={<NoticeSettings />}
    >
      {current && (
        <CurrentGame
          gamekey={current.gamekey}
          href={tablePath(current.gamekey, current.gameId)}
          isMyTurn={tables.some(({ gameId, myTurn }) => myTurn && gameId === current.gameId)}
        >
          {children}
        </CurrentGame>
      )}
    </MyGames>
  );
}
