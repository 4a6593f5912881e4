import { type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { Game } from '../../../components/frame/game';
import { MonitorScreen } from '../../../components/frame/MonitorScreen/MonitorScreen';
import { SoundSwitch } from '../../../components/frame/SoundSwitch/SoundSwitch';
import { invitationPath, JOIN_PATH } from '../../../protocol/invitation';
import { codeOf } from '../../../protocol/socket';
import { GAME_OVER } from '../../../protocol/state';
import { useSounds } from '../../alerts/useSounds';
import { useWakeLock } from '../../alerts/useWakeLock';
import { publicOrigin } from '../../config';
import type { GamePageProps } from '../../games';
import { useLanguage } from '../../language/useLanguage';
import { MONITOR_PATH, tablePath } from '../../paths';
import { useTable } from '../../socket/useTable';
import { usePageTitle } from '../../usePageTitle';
import { useFollowRematch } from './useFollowRematch';
import { useGame } from './useGame';

function Monitor({ game, gameId }: { game: Game; gameId: string }): ReactElement {
  const { state, connection, refusal, serverTime, link } = useTable(game, gameId, {
    type: 'MONITOR',
    exitPath: MONITOR_PATH,
  });
  const { choose } = useLanguage();
  const { onSound, ...sounds } = useSounds();
  const { invite, rematch } = state?.table ?? {};
  const code = codeOf(invite ?? gameId);
  usePageTitle(`Smart TV - ${code}`);
  useWakeLock(state?.state !== GAME_OVER);
  useFollowRematch(game.key, rematch);
  const url = new URL(
    publicOrigin() + (invite ? invitationPath(invite) : tablePath(game.key, gameId)),
  );
  return (
    <MonitorScreen
      game={game}
      state={state}
      connection={connection}
      refusal={refusal}
      serverTime={serverTime}
      invitation={{ code, url: url.href, typedAt: invite && url.host + JOIN_PATH }}
      backHref={MONITOR_PATH}
      onLanguageChange={choose}
      settings={<SoundSwitch {...sounds} />}
      onSound={onSound}
      onStart={() => link()?.start()}
    />
  );
}

export default function MonitorRoute({ game }: GamePageProps): ReactElement {
  const { gameId = '' } = useParams();
  return <Monitor key={gameId} game={useGame(game)} gameId={gameId} />;
}
