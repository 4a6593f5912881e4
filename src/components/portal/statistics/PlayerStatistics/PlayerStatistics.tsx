import type { ReactElement } from 'react';
import { COUNTS, FEATS, type UserStats } from '../../../../protocol/statistics';
import { usePortalText } from '../../../language/catalogue';
import { Block, ScrollArea } from '../../layout/Block/Block';
import { SHELL_TEXT } from '../../text/shell/text';
import { STATISTICS_TEXT } from '../../text/statistics/text';
import { useCardName } from '../cardNames';
import { CorporationChart } from '../CorporationChart/CorporationChart';
import { Figures, FigureTable } from '../Figures/Figures';
import { RatingChart } from '../RatingChart/RatingChart';
import { formatDuration, formatNumber } from '../statisticsFormat';
import styles from './PlayerStatistics.module.scss';

export interface PlayerStatisticsProps {
  /** One player's figures, as the server sends them. */
  stats: UserStats;
}

/** One player's figures, charts and cards. */
export function PlayerStatistics({ stats }: PlayerStatisticsProps): ReactElement {
  const t = usePortalText(STATISTICS_TEXT);
  const locale = usePortalText(SHELL_TEXT)('locale');
  const cardName = useCardName(stats.cardIds);
  const { global, other, best, last, total, corpos, cards, ratings } = stats;
  if (!global.nbGames) return <p>{t('noGame')}</p>;

  const number = (value: number | null | undefined, decimals?: number): string =>
    formatNumber(value, locale, decimals);
  // A game that was left adds nothing to the totals.
  const completed = global.nbCompleted ?? global.nbGames;
  const mostPlayedFirst = [...cards].sort((a, b) => b.count - a.count);
  return (
    <>
      <Figures
        figures={[
          { label: t('games'), value: number(global.nbGames) },
          { label: t('wins'), value: number(global.nbWins) },
          { label: t('averagePosition'), value: number(global.averagePosition, 3) },
          { label: t('averageTime'), value: formatDuration(t, global.averageTime) },
          { label: t('timeInGame'), value: formatDuration(t, global.totalTimeInGame) },
          {
            label: t('corporationsPlayed'),
            value: `${number(other.numberPlayedCorpos)} / ${number(other.totalPlayableCorpos)}`,
          },
          {
            label: t('mostPlayedCorporation'),
            value: number(corpos[other.mostPlayedCorpos ?? '']?.nbPlayed),
            holder: other.mostPlayedCorpos && cardName(other.mostPlayedCorpos),
          },
          {
            label: t('cardsPlayed'),
            value: `${number(other.numberPlayedCard)} / ${number(other.numberPlayableCards)}`,
          },
          {
            label: t('mostPlayedCard'),
            value: number(mostPlayedFirst[0]?.count),
            holder: other.mostPlayedCard && cardName(other.mostPlayedCard),
          },
        ]}
      />
      <div className={styles.charts}>
        {ratings && <RatingChart ratings={ratings} />}
        <CorporationChart
          corporations={Object.fromEntries(
            Object.entries(corpos).map(([name, results]) => [cardName(name), results]),
          )}
        />
      </div>
      <div className={styles.tables}>
        <Block boxed title={t('bests')}>
          <FigureTable
            columns={[t('bests'), t('best'), t('last')]}
            rows={FEATS.map((feat) => [
              t(`figure.${feat}`),
              number(best[`best${feat}`]),
              number(best[`last${feat}`]),
            ])}
          />
        </Block>
        <Block boxed title={t('totals')}>
          <FigureTable
            columns={[t('totals'), t('total'), t('perGame'), t('last')]}
            rows={COUNTS.map((count) => [
              t(`figure.${count}`),
              number(total[`total${count}`]),
              number(completed > 0 ? total[`total${count}`] / completed : null, 1),
              number(last[`last${count}`]),
            ])}
          />
        </Block>
        <Block boxed title={t('cards')}>
          <ScrollArea label={t('cards')}>
            <FigureTable
              columns={[t('cards'), t('timesPlayed')]}
              rows={mostPlayedFirst.map(({ name, count }) => [cardName(name), number(count)])}
            />
          </ScrollArea>
        </Block>
      </div>
    </>
  );
}
