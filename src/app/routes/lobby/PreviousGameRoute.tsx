import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { usePortalText } from '../../../components/language/catalogue';
import { gameTitle } from '../../../components/portal/gameTitle';
import { GameDetails } from '../../../components/portal/history/GameDetails/GameDetails';
import { RewatchLinks } from '../../../components/portal/history/RewatchLinks/RewatchLinks';
import { Loading } from '../../../components/portal/notices/Loading/Loading';
import { useGameWords } from '../../../components/portal/text/gameWords';
import { HISTORY_TEXT } from '../../../components/portal/text/history/text';
import type { ScoreRow } from '../../../protocol/rest';
import { useApi } from '../../api/useApi';
import { isListed } from '../../games';
import { LOBBY_PATH, tablePath } from '../../paths';
import { useSession } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';
import { Pending } from '../gates/Pending';

export default function PreviousGameRoute(): ReactElement {
  const { gamekey = '', gameId = '' } = useParams();
  const { token } = useSession();
  const scores = useApi<ScoreRow[]>(
    `/scores/${encodeURIComponent(gamekey)}/${encodeURIComponent(gameId)}`,
  );
  // The game's words load alongside the scores, so that these never show in French first.
  const { isLoading } = useGameWords(gamekey);
  usePageTitle(`${usePortalText(HISTORY_TEXT)('details')} · ${gameTitle(gamekey)}`);
  if (!scores.data && scores.error?.status !== 404) return <Pending call={scores} />;
  if (isLoading) return <Loading />;
  const replay = `${tablePath(gamekey, gameId)}/replay`;
  const hadSeat = scores.data?.some((row) => row.isMine);
  const isSample = scores.data?.some((row) => row.sample);
  return (
    <GameDetails gamekey={gamekey} scores={scores.data ?? []} backHref={LOBBY_PATH}>
      {token && isListed(gamekey) && !isSample && (
        <RewatchLinks
          seatHref={hadSeat ? `${replay}/seat` : undefined}
          publicHref={`${replay}/public`}
        />
      )}
    </GameDetails>
  );
}
