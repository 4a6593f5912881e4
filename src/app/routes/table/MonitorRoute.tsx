import { type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { Game } from '../../../components/frame/game';
import { MonitorScreen } from '../../../components/frame/MonitorScreen/MonitorScreen';
import { SoundSwitch } from '../../../components/frame/SoundSwitch/SoundSwitch';
import { codeOf } from '../../../protocol/socket';
import { GAME_OVER } from '../../../protocol/state';
import { useSounds } from '../../alerts/useSounds';
import { useWakeLock } from '../../alerts/useWakeLock';
import { config } from '../../config';
import { useLanguage } from '../../language/useLanguage';
import type { GamePageProps } from '../../loadGame';
import { MONITOR_PATH, tablePath } from '../../paths';
import { useTable } from '../../socket/useTable';
import { usePageTitle } from '../../usePageTitle';
import { useGame } from './useGame';

function Monitor({ game, gameId }: { game: Game; gameId: string }): ReactElement {
  const { state, connection, refusal, link } = useTable(game, gameId, {
    type: 'MONITOR',
    exitPath: MONITOR_PATH,
  });
  const { choose } = useLanguage();
  const { onSound, ...sounds } = useSounds();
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
