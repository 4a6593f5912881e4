import type { ReactElement, ReactNode } from 'react';
import { type GeneralStats, RECORD_NAMES, type RecordName } from '../../../../protocol/statistics';
import { Block } from '../../layout/Block/Block';
import { Page } from '../../layout/Page/Page';
import { useText } from '../../text/language';
import { LOBBY_TEXT } from '../../text/lobby';
import { STATISTICS_TEXT } from '../../text/statistics';
import { Figures } from '../Figures/Figures';
import { alphabetically, formatDuration, formatNumber } from '../statisticsFormat';
import styles from './Statistics.module.scss';

const RECORD_LABELS = {
  maxPoints: 'maxPoints',
  minPoints: 'minPoints',
  maxNt: 'NT',
  maxBanquier: 'Banquier',
  maxScientific: 'Scientifique',
  maxThermalist: 'Thermalist',
  maxMiner: 'Miner',
  maxZigouigoui: 'Zigouigoui',
  mostPlayedCards: 'mostPlayedCards',
  quickestPlayer: 'quickestPlayer',
  slowestPlayer: 'slowestPlayer',
} as const;
const TIMED_RECORDS: RecordName[] = ['quickestPlayer', 'slowestPlayer'];

export interface StatisticsProps {
  stats: GeneralStats;
  /** The player chosen in the menu. */
  userId: string | undefined;
  onChoose: (userId: string) => void;
  backHref: string;
  /** Under the menu: the chosen player's statistics. */
  children?: ReactNode;
}

/** Terraforming's statistics page. */
export function Statistics({
  stats,
  userId,
  onChoose,
  backHref,
  children,
}: StatisticsProps): ReactElement {
  const text = useText(STATISTICS_TEXT);
  const { withSamples } = useText(LOBBY_TEXT);
  const subtitle = stats.sample ? `Terraforming Mars · ${withSamples}` : 'Terraforming Mars';
  const page = { title: text.title, subtitle, backHref, width: 'wide' } as const;
  if (!stats.nbGames) {
    return (
      <Page {...page}>
        <Block title={text.allGames} empty={text.noGame} />
      </Page>
    );
  }

  const number = (value: number | null): string => formatNumber(value, text.locale);
  const { otherStats, playerStats } = stats;
  const menu = (
    <label className={styles.menu}>
      <span>{text.player}</span>
      <select value={userId} onChange={(event) => onChoose(event.target.value)}>
        {alphabetically(stats.users).map((user) => (
          <option key={user.userId} value={user.userId}>
            {user.username}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <Page {...page}>
      <Block title={text.allGames}>
        <Figures
          figures={[
            { label: text.games, value: number(stats.nbGames) },
            {
              label: text.mostGames,
              value: number(stats.userMostGameNbGame),
              holder: stats.userMostGameUsername,
            },
            {
              label: text.mostWins,
              value: number(stats.userMostWinsNbGame),
              holder: stats.userMostWinsUsername,
            },
            {
              label: text.mostPlayedCorporation,
              value: number(stats.corpoMostGameNbGame),
              holder: stats.corpoMostGameCorpo,
            },
            {
              label: text.mostWinningCorporation,
              value: number(stats.corpoMostWinsNbGame),
              holder: stats.corpoMostWinsUsername,
            },
            { label: text.Forest, value: number(otherStats.totalNbForest) },
            { label: text.City, value: number(otherStats.totalNbCity) },
            { label: text.totalTime, value: formatDuration(otherStats.totalTime) },
            { label: text.shortestGame, value: formatDuration(otherStats.shortestGame) },
            { label: text.longestGame, value: formatDuration(otherStats.longestGame) },
          ]}
        />
      </Block>
      <Block title={text.records}>
        <Figures
          figures={RECORD_NAMES.map((name) => ({
            label: text[RECORD_LABELS[name]],
            value: (TIMED_RECORDS.includes(name) ? formatDuration : number)(
              playerStats[name].value,
            ),
            holder: playerStats[name].username,
          }))}
        />
      </Block>
      <Block title={text.byPlayer} aside={menu}>
        {children}
      </Block>
    </Page>
  );
}
