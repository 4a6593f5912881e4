import type { ReactElement } from 'react';
import { useState } from 'react';
import { PlayerStatistics } from '../../../components/portal/statistics/PlayerStatistics/PlayerStatistics';
import { Statistics } from '../../../components/portal/statistics/Statistics/Statistics';
import { alphabetically } from '../../../components/portal/statistics/statisticsFormat';
import { useText } from '../../../components/portal/text/language';
import { STATISTICS_TEXT } from '../../../components/portal/text/statistics';
import type { GeneralStats, UserStats } from '../../../protocol/statistics';
import { useApi } from '../../api/useApi';
import { LOBBY_PATH } from '../../paths';
import { useSession } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';
import { Pending } from '../gates/Pending';

export default function StatisticsRoute(): ReactElement {
  const text = useText(STATISTICS_TEXT);
  const [wanted, setWanted] = useState(useSession().user?._id);
  const general = useApi<GeneralStats>('/terraforming/stats');
  const users = alphabetically(general.data?.users ?? []);
  const userId = (users.find((user) => user.userId === wanted) ?? users[0])?.userId;
  const player = useApi<UserStats>(
    userId === undefined ? null : `/terraforming/stats/user/${encodeURIComponent(userId)}`,
    // Emptying the page between two players would make it jump.
    { keepPreviousData: true },
  );
  usePageTitle(text.title);
  if (!general.data) return <Pending call={general}>{text.loading}</Pending>;
  return (
    <Statistics stats={general.data} userId={userId} onChoose={setWanted} backHref={LOBBY_PATH}>
      {player.data && !player.error ? (
        <PlayerStatistics stats={player.data} />
      ) : (
        <Pending call={player}>{text.loading}</Pending>
      )}
    </Statistics>
  );
}
