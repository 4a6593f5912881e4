import type { ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { usePortalText } from '../../../components/language/catalogue';
import { CallError } from '../../../components/portal/accounts/CallError/CallError';
import { PreviousGames } from '../../../components/portal/history/PreviousGames/PreviousGames';
import { Block } from '../../../components/portal/layout/Block/Block';
import { CodeForm } from '../../../components/portal/lobby/CodeForm/CodeForm';
import { LeaveButton } from '../../../components/portal/lobby/LeaveButton/LeaveButton';
import { Lobby } from '../../../components/portal/lobby/Lobby/Lobby';
import { LostGame } from '../../../components/portal/lobby/LostGame/LostGame';
import { NewTableForm } from '../../../components/portal/lobby/NewTableForm/NewTableForm';
import {
  type ListedTable,
  TableList,
  WatchList,
} from '../../../components/portal/lobby/TableList/TableList';
import { Ladder } from '../../../components/portal/statistics/Ladder/Ladder';
import { Downloads } from '../../../components/portal/studio/Downloads/Downloads';
import { LOBBY_TEXT } from '../../../components/portal/text/lobby/text';
import { SHELL_TEXT } from '../../../components/portal/text/shell/text';
import { codeOf } from '../../api/request';
import { useLadder } from '../../api/useLadder';
import { useNewTable } from '../../api/useNewTable';
import { usePlayerState } from '../../api/usePlayerState';
import { useTableSearch } from '../../api/useTableSearch';
import { config } from '../../config';
import { isListed } from '../../games';
import { detailsPath, tablePath } from '../../paths';
import { platformOf } from '../../platform';
import { useSession } from '../../session/session';
import { useArrivalMessage } from '../../socket/useArrivalMessage';
import { type LobbyFeed, useLobby } from '../../socket/useLobby';
import type { Arrival } from '../../socket/useTable';
import { usePageTitle } from '../../usePageTitle';
import { MyGamesSection } from './MyGamesSection';

/** `games` says which tables can be joined; `tables`, when there is one, says more about them. */
function openTables({ games, details }: LobbyFeed): ListedTable[] | undefined {
  return (
    games &&
    Object.entries(games).flatMap(([gamekey, ids]) =>
      ids.map(String).map((gameId) => ({
        ...details?.tables.find((table) => table.gameId === gameId),
        gamekey,
        gameId,
        href: tablePath(gamekey, gameId),
      })),
    )
  );
}

export default function LobbyRoute(): ReactElement {
  const { token } = useSession();
  const arrival = (useLocation().state ?? {}) as Arrival;
  const message = useArrivalMessage();
  const player = usePlayerState();
  const lobby = useLobby(() => void player.mutate());
  const ladder = useLadder(lobby.details?.gamekeys);
  const creation = useNewTable();
  const search = useTableSearch();
  const t = usePortalText(LOBBY_TEXT);
  usePageTitle(usePortalText(SHELL_TEXT)('boardGames'));

  if (arrival.returnTo && lobby.connection === 'online')
    return <Navigate replace to={arrival.returnTo} />;
  const current = player.data?.currentgame?.gamekey ? player.data.currentgame : undefined;
  const lost = player.data?.lostGame;
  const isStillSeated = [current, lost].some(
    (game) => game && game.gameId === lobby.refusedLeave?.gameId,
  );
  const ownIds = [current, ...(lobby.mine?.tables ?? [])].flatMap((table) => table?.gameId ?? []);
  const watchable = (lobby.details?.tables ?? [])
    .filter(({ status, gameId }) => status === 'playing' && !ownIds.includes(gameId))
    .map((table) => ({ ...table, href: `${tablePath(table.gamekey, table.gameId)}?watch` }));
  const gamekeys = lobby.details?.gamekeys.filter(isListed);
  return (
    <Lobby
      isOffline={lobby.connection === 'offline'}
      message={lost ? undefined : message}
      aside={
        <>
          <Ladder {...ladder} />
          <PreviousGames
            games={player.data && (player.data.games ?? [])}
            hasFailed={!!player.error}
            error={codeOf(player.error)}
            hrefOf={detailsPath}
          />
          <Block boxed title="Ultra Myth">
            <Downloads
              product="ultraMyth"
              size="small"
              platform={platformOf(navigator)}
              links={config.links}
            />
          </Block>
        </>
      }
    >
      {lost && (
        <LostGame
          gamekey={lost.gamekey}
          closedByAdmin={lost.closedByAdmin}
          onDismiss={() => lobby.leave(lost.gameId)}
        />
      )}
      <MyGamesSection mine={lobby.mine} current={current}>
        {token && (
          <LeaveButton
            closesGame={current?.closesOnLeave}
            onLeave={() => lobby.leave(current?.gameId)}
          />
        )}
      </MyGamesSection>
      {lobby.refusedLeave && isStillSeated && (
        <CallError code={lobby.refusedLeave.code}>{t('notLeft')}</CallError>
      )}
      {gamekeys && <NewTableForm {...creation} gamekeys={gamekeys} isInGame={!!current} />}
      <TableList tables={openTables(lobby)} isInGame={!!current} ownIds={ownIds} />
      {lobby.details && <CodeForm {...search} />}
      {watchable.length > 0 && <WatchList tables={watchable} />}
    </Lobby>
  );
}
