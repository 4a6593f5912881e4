import { type ReactElement, useMemo } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { GAMES } from '../../../catalogue/games';
import type { Game } from '../../../components/frame/game';
import { GameScreen } from '../../../components/frame/GameScreen/GameScreen';
import { SoundSwitch } from '../../../components/frame/SoundSwitch/SoundSwitch';
import { useText } from '../../../components/frame/text';
import { Button } from '../../../components/ui/Button/Button';
import { JOIN_PATH } from '../../../protocol/invitation';
import { GAME_OVER, playerOf } from '../../../protocol/state';
import { TurnAlerts } from '../../alerts/TurnAlerts';
import { useAlertSettings } from '../../alerts/useAlertSettings';
import { useSounds } from '../../alerts/useSounds';
import { useTurnAlert } from '../../alerts/useTurnAlert';
import { useWakeLock } from '../../alerts/useWakeLock';
import { useChat } from '../../chat/useChat';
import { config } from '../../config';
import { draftStore } from '../../drafts';
import type { GamePageProps } from '../../games';
import { useLanguage } from '../../language/useLanguage';
import { useLanguageOffer } from '../../language/useLanguageOffer';
import { LOBBY_PATH, tablePath } from '../../paths';
import { useSession, useUser } from '../../session/session';
import { useTable } from '../../socket/useTable';
import { usePageTitle } from '../../usePageTitle';
import { nextGame } from './nextGame';
import { roomControls } from './roomControls';
import { useCatchUp } from './useCatchUp';
import { useDeadlineAlert } from './useDeadlineAlert';
import { useGame } from './useGame';
import { useRulesRetry } from './useRulesRetry';

export { approachTable } from '../../socket/useTable';

function Table({ game, gameId }: { game: Game; gameId: string }): ReactElement {
  const { token } = useSession();
  const { _id: ownId, guest } = useUser();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const isWatching = query.has('watch');
  const seat = (config.demo && query.get('seat')) || undefined;
  // Whoever watches their own table is shown as nobody.
  const userId = isWatching ? '' : (seat ?? ownId);
  const table = useTable(game, gameId, {
    type: isWatching ? 'MONITOR' : 'PLAYER',
    seat,
  });
  const { link, messages, myTables, ...snapshot } = table;
  const chat = useChat(gameId, table);
  const path = tablePath(game.key, gameId);
  // A replay's table has no chat, and nothing to watch or play again.
  const isLive = snapshot.state?.table?.hasChat && !seat;
  const me = snapshot.state && playerOf(snapshot.state, userId);
  const alerts = useAlertSettings();
  const rulesRetry = useRulesRetry();
  const { onSound, ...sounds } = useSounds();
  const drafts = useMemo(() => draftStore(`${gameId} ${userId}`), [gameId, userId]);
  const { choose } = useLanguage();
  const languageOffer = useLanguageOffer(snapshot.state !== undefined);
  const t = useText();
  const yourTurn = t('yourTurn');
  const { title } = GAMES[game.key];
  const isCalled = useTurnAlert(snapshot.state, userId, [yourTurn, title], alerts.settings);
  usePageTitle(`${isCalled ? `● ${yourTurn} · ` : ''}${title}`);
  useDeadlineAlert(table, userId, [t('time.ending'), title], alerts.settings);
  const isSlow = snapshot.state?.table?.pace === 'slow';
  useWakeLock(snapshot.state?.state !== GAME_OVER && !isSlow);
  const catchUp = useCatchUp(game, gameId, snapshot.state, userId);
  if (catchUp.screen) return catchUp.screen;
  return (
    <GameScreen
      {...snapshot}
      {...rulesRetry}
      state={snapshot.state}
      game={game}
      userId={userId}
      backHref={LOBBY_PATH}
      assetsBase={config.assetsBase}
      drafts={drafts}
      menuExtras={
        <>
          <SoundSwitch {...sounds} />
          {!isWatching && <TurnAlerts {...alerts} isSlow={isSlow} />}
          {guest && (
            <Button size="small" variant="paper" href={JOIN_PATH}>
              {t('menu.guest')}
            </Button>
          )}
        </>
      }
      room={roomControls(path, table)}
      chat={chat}
      rewatchHref={isLive ? `${path}/replay/${me ? 'seat' : 'public'}` : undefined}
      onRematch={
        isLive && me
          ? () => link()?.rematch((next) => void navigate(tablePath(game.key, next)))
          : undefined
      }
      onSound={onSound}
      onHandOver={(absentId) => link()?.handOver(absentId)}
      languageOffer={languageOffer}
      onLanguageChange={choose}
      onAction={(action) => {
        // Whoever plays on has answered the offer.
        languageOffer?.onDecline();
        catchUp.dismiss();
        link()?.act(action);
      }}
      onUndo={isLive ? (undoId) => link()?.undo(undoId) : undefined}
      onHint={async () => link()?.hint()}
      nextGame={isSlow && !guest ? nextGame(myTables, gameId) : undefined}
      catchUp={catchUp.offer}
      onOrder={(request) => link()?.order(request)}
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
