import { type ReactElement, use, useMemo } from 'react';
import { useParams } from 'react-router-dom';
import { GAMES } from '../../catalogue/games';
import type { Game } from '../../components/frame/game';
import { GameScreen } from '../../components/frame/GameScreen/GameScreen';
import { config } from '../config';
import { draftStore } from '../drafts';
import { LOBBY_PATH } from '../paths';
import { useSession, useUser } from '../session/session';
import { useTable } from '../socket/useTable';
import { usePageTitle } from '../usePageTitle';

function Table({ game, gameId }: { game: Game; gameId: string }): ReactElement {
  const { token } = useSession();
  const userId = useUser()._id;
  const { link, ...snapshot } = useTable(game, gameId);
  const drafts = useMemo(() => draftStore(`${gameId} ${userId}`), [gameId, userId]);
  usePageTitle(GAMES[game.key].title);
  return (
    <GameScreen
      {...snapshot}
      state={snapshot.state}
      game={game}
      userId={userId}
      backHref={LOBBY_PATH}
      assetsBase={config.assetsBase}
      drafts={drafts}
      onAction={(action) => link()?.act(action)}
      onSeat={(choice) => link()?.chooseSeat(choice)}
      onStart={() => link()?.start()}
      onLeave={token ? () => link()?.leave() : undefined}
    />
  );
}

export default function GameRoute({ game }: { game: Promise<Game> }): ReactElement {
  const { gameId = '' } = useParams();
  return <Table key={gameId} game={use(game)} gameId={gameId} />;
}
