import { type ReactElement, use, useMemo } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import { GAMES } from '../../../catalogue/games';
import { AlertSettings } from '../../../components/frame/AlertSettings/AlertSettings';
import type { Game } from '../../../components/frame/game';
import { GameScreen } from '../../../components/frame/GameScreen/GameScreen';
import { GAME_OVER } from '../../../protocol/state';
import { useAlertSettings } from '../../alerts/useAlertSettings';
import { useTurnAlert, YOUR_TURN } from '../../alerts/useTurnAlert';
import { useWakeLock } from '../../alerts/useWakeLock';
import { config } from '../../config';
import { draftStore } from '../../drafts';
import type { GamePageProps } from '../../loadGame';
import { LOBBY_PATH } from '../../paths';
import { useSession, useUser } from '../../session/session';
import { useTable } from '../../socket/useTable';
import { usePageTitle } from '../../usePageTitle';

function Table({ game, gameId }: { game: Game; gameId: string }): ReactElement {
  const { token } = useSession();
  const { _id: ownId } = useUser();
  const [query] = useSearchParams();
  const isWatching = query.has('watch');
  const seat = (config.demo && query.get('seat')) || undefined;
  // Whoever watches their own table is shown as nobody.
  const userId = isWatching ? '' : (seat ?? ownId);
  const { link, ...snapshot } = useTable(game, gameId, {
    type: isWatching ? 'MONITOR' : 'PLAYER',
    seat,
  });
  const alerts = useAlertSettings();
  const drafts = useMemo(() => draftStore(`${gameId} ${userId}`), [gameId, userId]);
  const isCalled = useTurnAlert(snapshot.state, userId, GAMES[game.key].title, alerts.settings);
  usePageTitle(`${isCalled ? `● ${YOUR_TURN} · ` : ''}${GAMES[game.key].title}`);
  useWakeLock(snapshot.state?.state !== GAME_OVER);
  return (
    <GameScreen
      {...snapshot}
      state={snapshot.state}
      game={game}
      userId={userId}
      backHref={LOBBY_PATH}
      assetsBase={config.assetsBase}
      drafts={drafts}
      menuExtras={!isWatching && <AlertSettings {...alerts} />}
      onHandOver={(absentId) => link()?.handOver(absentId)}
      onAction={(action) => link()?.act(action)}
      onSeat={(choice) => link()?.chooseSeat(choice)}
      onStart={() => link()?.start()}
      onLeave={token ? () => link()?.leave() : undefined}
    />
  );
}

export default function GameRoute({ game }: GamePageProps): ReactElement {
  const { gameId = '' } = useParams();
  return <Table key={gameId} game={use(game)} gameId={gameId} />;
}
