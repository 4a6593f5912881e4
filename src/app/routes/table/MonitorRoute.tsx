import { type ReactElement, use } from 'react';
import { useParams } from 'react-router-dom';
import type { Game } from '../../../components/frame/game';
import { MonitorScreen } from '../../../components/frame/MonitorScreen/MonitorScreen';
import { codeOf } from '../../../protocol/socket';
import { GAME_OVER } from '../../../protocol/state';
import { useWakeLock } from '../../alerts/useWakeLock';
import { config } from '../../config';
import type { GamePageProps } from '../../loadGame';
import { MONITOR_PATH, tablePath } from '../../paths';
import { useTable } from '../../socket/useTable';
import { usePageTitle } from '../../usePageTitle';

function Monitor({ game, gameId }: { game: Game; gameId: string }): ReactElement {
  const { state, connection, refusal, link } = useTable(game, gameId, {
    type: 'MONITOR',
    exitPath: MONITOR_PATH,
  });
  const code = codeOf(gameId);
  usePageTitle(`Smart TV - ${code}`);
  useWakeLock(state?.state !== GAME_OVER);
  return (
    <MonitorScreen
      game={game}
      state={state}
      connection={connection}
      refusal={refusal}
      invitation={{
        code,
        url: (config.publicUrl ?? location.origin) + tablePath(game.key, gameId),
      }}
      backHref={MONITOR_PATH}
      onStart={() => link()?.start()}
    />
  );
}

export default function MonitorRoute({ game }: GamePageProps): ReactElement {
  const { gameId = '' } = useParams();
  return <Monitor key={gameId} game={use(game)} gameId={gameId} />;
}
