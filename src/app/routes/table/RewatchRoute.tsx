import { type ReactElement } from 'react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { GAMES } from '../../../catalogue/games';
import { useText } from '../../../components/frame/text';
import { Timeline } from '../../../components/frame/Timeline/Timeline';
import type { Recording } from '../../../protocol/recording';
import { useApi } from '../../api/useApi';
import type { GamePageProps } from '../../games';
import { useLanguage } from '../../language/useLanguage';
import { detailsPath } from '../../paths';
import { stored } from '../../storage';
import { usePageTitle } from '../../usePageTitle';
import { Pending } from '../gates/Pending';
import { useGame } from './useGame';

const position = stored<{ visit: string; step: number }>('sessionStorage', 'tablee.replay');

export default function RewatchRoute(props: GamePageProps): ReactElement {
  const game = useGame(props.game);
  const t = useText();
  const { choose } = useLanguage();
  const { gameId = '', view } = useParams();
  const isPublic = view === 'public';
  const replay = useApi<Recording>(
    `/replays/${game.key}/${encodeURIComponent(gameId)}/${isPublic ? 'public' : 'seat'}`,
    {
      revalidateIfStale: false,
      revalidateOnFocus: false,
      revalidateOnReconnect: false,
    },
  );
  // A history entry keeps its key through a reload; opening the replay anew starts it again.
  const { key, pathname } = useLocation();
  const visit = `${key} ${pathname}`;
  const saved = position.read();
  const backHref = detailsPath({ gamekey: game.key, gameId });
  usePageTitle(`${t('replay.title')} · ${GAMES[game.key].title}`);
  if (replay.error?.status === 403 || replay.error?.status === 404)
    return <Navigate replace to={backHref} />;
  if (!replay.data) return <Pending call={replay} />;
  return (
    <Timeline
      game={game}
      recording={replay.data}
      screen={isPublic ? 'television' : 'seat'}
      shows="move"
      initialStep={saved?.visit === visit ? saved.step : 0}
      onStepChange={(step) => position.write({ visit, step })}
      backHref={backHref}
      onLanguageChange={choose}
    />
  );
}
