import { type ReactElement, useMemo } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import { GAMES } from '../../../catalogue/games';
import { AlertSettings } from '../../../components/frame/AlertSettings/AlertSettings';
import type { Game } from '../../../components/frame/game';
import { GameScreen } from '../../../components/frame/GameScreen/GameScreen';
import { SoundSwitch } from '../../../components/frame/SoundSwitch/SoundSwitch';
import { useText } from '../../../components/frame/text';
import { GAME_OVER } from '../../../protocol/state';
import { useAlertSettings } from '../../alerts/useAlertSettings';
import { useSounds } from '../../alerts/useSounds';
import { useTurnAlert } from '../../alerts/useTurnAlert';
import { useWakeLock } from '../../alerts/useWakeLock';
import { config } from '../../config';
import { draftStore } from '../../drafts';
import { useLanguage } from '../../language/useLanguage';
import { useLanguageOffer } from '../../language/useLanguageOffer';
import type { GamePageProps } from '../../loadGame';
import { LOBBY_PATH } from '../../paths';
import { useSession, useUser } from '../../session/session';
import { useTable } from '../../socket/useTable';
import { usePageTitle } from '../../usePageTitle';
import { useGame } from './useGame';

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
  const { onSound, ...sounds } = useSounds();
  const drafts = useMemo(() => draftStore(`${gameId} ${userId}`), [gameId, userId]);
  const { choose } = useLanguage();
  const languageOffer = useLanguageOffer(snapshot.state !== undefined);
  const yourTurn = useText()('yourTurn');
  const { title } = GAMES[game.key];
  const isCalled = useTurnAlert(snapshot.state, userId, [yourTurn, title], alerts.settings);
  usePageTitle(`${isCalled ? `● ${yourTurn} · ` : ''}${title}`);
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
      menuExtras={
        <>
          <SoundSwitch {...sounds} />
          {!isWatching && <AlertSettings {...alerts} />}
        </>
      }
      onSound={onSound}
      onHandOver={(absentId) => link()?.handOver(absentId)}
      languageOffer={languageOffer}
      onLanguageChange={choose}
      onAction={(action) => {
        // Whoever plays on has answered the offer.
        languageOffer?.onDecline();
        link()?.act(action);
      }}
      onSeat={(choice) => link()?.chooseSeat(choice)}
      onStart={() => link()?.start()}
      onLeave={token ? () => link()?.leave() : undefined}
    />
  );
}

export default function GameRoute({ game }: GamePageProps): ReactElement {
  const { gameId = '' } = useParams();
  return <Table key={gameId} game={useGame(game)} gameId={gameId} />;
}
