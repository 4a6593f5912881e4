import type { ReactElement, ReactNode } from 'react';
import { type GeneralStats, RECORD_NAMES, type RecordName } from '../../../../protocol/statistics';
import { usePortalText } from '../../../language/catalogue';
import { Field } from '../../../ui/Field/Field';
import { Block, Nothing } from '../../layout/Block/Block';
import { Page } from '../../layout/Page/Page';
import { usePlayerName } from '../../text/common';
import { SHELL_TEXT } from '../../text/shell/text';
import { STATISTICS_TEXT } from '../../text/statistics/text';
import { useCardName } from '../cardNames';
import { Figures } from '../Figures/Figures';
import { alphabetically, formatDuration, formatNumber } from '../statisticsFormat';
import styles from './Statistics.module.scss';

const RECORD_LABELS = {
  maxPoints: 'maxPoints',
  minPoints: 'minPoints',
  maxNt: 'figure.NT',
  maxBanquier: 'figure.Banquier',
  maxScientific: 'figure.Scientifique',
  maxThermalist: 'figure.Thermalist',
  maxMiner: 'figure.Miner',
  maxZigouigoui: 'figure.Zigouigoui',
  mostPlayedCards: 'mostPlayedCards',
  quickestPlayer: 'quickestPlayer',
  slowestPlayer: 'slowestPlayer',
} as const;
const TIMED_RECORDS: RecordName[] = ['quickestPlayer', 'slowestPlayer'];

export interface StatisticsProps {
  /** The figures of all players together, as the server sends them. */
  stats: GeneralStats;
  /** The player chosen in the menu. */
  userId: string | undefined;
  /** Given the player picked in the list, whose own figures should be fetched. */
  onChoose: (userId: string) => void;
  /** The text in the search box. */
  search?: string;
  /** Adds a search box, for when `stats` lists only some of the players. */
  onSearch?: (text: string) => void;
  /** Where the button that leaves the page leads. */
  backHref: string;
  /** Under the menu: the chosen player's statistics. */
  children?: ReactNode;
}

/** Terraforming's statistics page. */
export function Statistics({
  stats,
  userId,
  onChoose,
  search = '',
  onSearch,
  backHref,
  children,
}: StatisticsProps): ReactElement {
  const t = usePortalText(STATISTICS_TEXT);
  const locale = usePortalText(SHELL_TEXT)('locale');
  const nameOf = usePlayerName();
  const cardName = useCardName(stats.cardIds);
  const subtitle = stats.sample ? `Terraforming Mars · ${t('withSamples')}` : 'Terraforming Mars';
  const page = { title: t('title'), subtitle, backHref, width: 'wide' } as const;
  if (!stats.nbGames) {
    return (
      <Page {...page}>
        <Block title={t('allGames')} empty={t('noGame')} />
      </Page>
    );
  }

  const number = (value: number | null): string => formatNumber(value, locale);
  const duration = (value: number | null): string => formatDuration(t, value);
  const player = (name: string | null): string | null => name && nameOf(name);
  const corporation = (name: string | null): string | null => name && cardName(name);
  const { otherStats, playerStats } = stats;
  const hasNoMatch = !!onSearch && stats.users.length === 0;
  const menu = (
    <label className={styles.menu}>
      <span>{t('player')}</span>
      <select value={userId} onChange={(event) => onChoose(event.target.value)}>
        {alphabetically(stats.users, t.language).map((user) => (
          <option key={user.userId} value={user.userId}>
            {user.username}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <Page {...page}>
      <Block title={t('allGames')}>
        <Figures
          figures={[
            { label: t('games'), value: number(stats.nbGames) },
            {
              label: t('mostGames'),
              value: number(stats.userMostGameNbGame),
              holder: player(stats.userMostGameUsername),
            },
            {
              label: t('mostWins'),
              value: number(stats.userMostWinsNbGame),
              holder: player(stats.userMostWinsUsername),
            },
            {
              label: t('mostPlayedCorporation'),
              value: number(stats.corpoMostGameNbGame),
              holder: corporation(stats.corpoMostGameCorpo),
            },
            {
              label: t('mostWinningCorporation'),
              value: number(stats.corpoMostWinsNbGame),
              holder: corporation(stats.corpoMostWinsUsername),
            },
            { label: t('figure.Forest'), value: number(otherStats.totalNbForest) },
            { label: t('figure.City'), value: number(otherStats.totalNbCity) },
            { label: t('totalTime'), value: duration(otherStats.totalTime) },
            { label: t('shortestGame'), value: duration(otherStats.shortestGame) },
            { label: t('longestGame'), value: duration(otherStats.longestGame) },
          ]}
        />
      </Block>
      <Block title={t('records')}>
        <Figures
          figures={RECORD_NAMES.map((name) => ({
            label: t(RECORD_LABELS[name]),
            value: (TIMED_RECORDS.includes(name) ? duration : number)(playerStats[name].value),
            holder: player(playerStats[name].username),
          }))}
        />
      </Block>
      <Block title={t('byPlayer')} aside={!hasNoMatch && menu}>
        {onSearch && (
          <Field type="search" label={t('findPlayer')} value={search} onChange={onSearch} />
        )}
        {hasNoMatch ? <Nothing>{t('noPlayer')}</Nothing> : children}
      </Block>
    </Page>
  );
}
