import type { ReactElement } from 'react';
import { useState } from 'react';
import { usePortalText } from '../../../components/language/catalogue';
import { PlayerStatistics } from '../../../components/portal/statistics/PlayerStatistics/PlayerStatistics';
import { Statistics } from '../../../components/portal/statistics/Statistics/Statistics';
import { alphabetically } from '../../../components/portal/statistics/statisticsFormat';
import { useGameWords } from '../../../components/portal/text/gameWords';
import { STATISTICS_TEXT } from '../../../components/portal/text/statistics/text';
import type { GeneralStats, UserStats } from '../../../protocol/statistics';
import { useApi } from '../../api/useApi';
import { useShortList } from '../../api/useShortList';
import { LOBBY_PATH } from '../../paths';
import { useSession } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';
import { Pending } from '../gates/Pending';

export default function StatisticsRoute(): ReactElement {
  const t = usePortalText(STATISTICS_TEXT);
  const ownId = useSession().user?._id;
  const [wanted, setWanted] = useState(ownId);
  const { call: general, ...searching } = useShortList<GeneralStats>('/terraforming/stats');
  const users = alphabetically(general.data?.users ?? [], t.language);
  const listed = users.map((user) => user.userId);
  const userId = [wanted, ownId].find((id) => id && listed.includes(id)) ?? listed[0];
  const player = useApi<UserStats>(
    userId === undefined ? null : `/terraforming/stats/user/${encodeURIComponent(userId)}`,
    // Emptying the page between two players would make it jump.
    { keepPreviousData: true },
  );
  // The cards' names load alongside the figures, so that they never show in French first.
  const { isLoading } = useGameWords('terraforming');
  usePageTitle(t('title'));
  if (!general.data || isLoading) return <Pending call={general}>{t('loading')}</Pending>;
  return (
    <Statistics
      {...searching}
      stats={general.data}
      userId={userId}
      onChoose={setWanted}
      backHref={LOBBY_PATH}
    >
      {player.data && !player.error ? (
        <PlayerStatistics stats={player.data} />
      ) : (
        <Pending call={player}>{t('loading')}</Pending>
      )}
    </Statistics>
  );
}
