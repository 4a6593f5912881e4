import type { ReactElement } from 'react';
import { COUNTS, FEATS, type UserStats } from '../../../../protocol/statistics';
import { Block, ScrollArea } from '../../layout/Block/Block';
import { useText } from '../../text/language';
import { STATISTICS_TEXT } from '../../text/statistics';
import { CorporationChart } from '../CorporationChart/CorporationChart';
import { Figures, FigureTable } from '../Figures/Figures';
import { RatingChart } from '../RatingChart/RatingChart';
import { formatDuration, formatNumber } from '../statisticsFormat';
import styles from './PlayerStatistics.module.scss';

export interface PlayerStatisticsProps {
  stats: UserStats;
}

/** One player's figures, charts and cards. */
export function PlayerStatistics({ stats }: PlayerStatisticsProps): ReactElement {
  const text = useText(STATISTICS_TEXT);
  const { global, other, best, last, total, corpos, cards, ratings } = stats;
  if (!global.nbGames) return <p>{text.noGame}</p>;

  const number = (value: number | null | undefined, decimals?: number): string =>
    formatNumber(value, text.locale, decimals);
  // A game that was left adds nothing to the totals.
  const completed = global.nbCompleted ?? global.nbGames;
  const mostPlayedFirst = [...cards].sort((a, b) => b.count - a.count);
  return (
    <>
      <Figures
        figures={[
          { label: text.games, value: number(global.nbGames) },
          { label: text.wins, value: number(global.nbWins) },
          { label: text.averagePosition, value: number(global.averagePosition, 3) },
          { label: text.averageTime, value: formatDuration(global.averageTime) },
          { label: text.timeInGame, value: formatDuration(global.totalTimeInGame) },
          {
            label: text.corporationsPlayed,
            value: `${number(other.numberPlayedCorpos)} / ${number(other.totalPlayableCorpos)}`,
          },
          {
            label: text.mostPlayedCorporation,
            value: number(corpos[other.mostPlayedCorpos ?? '']?.nbPlayed),
            holder: other.mostPlayedCorpos,
          },
          {
            label: text.cardsPlayed,
            value: `${number(other.numberPlayedCard)} / ${number(other.numberPlayableCards)}`,
          },
          {
            label: text.mostPlayedCard,
            value: number(mostPlayedFirst[0]?.count),
            holder: other.mostPlayedCard,
          },
        ]}
      />
      <div className={styles.charts}>
        {ratings && <RatingChart ratings={ratings} />}
        <CorporationChart corporations={corpos} />
      </div>
      <div className={styles.tables}>
        <Block boxed title={text.bests}>
          <FigureTable
            columns={[text.bests, text.best, text.last]}
            rows={FEATS.map((feat) => [
              text[feat],
              number(best[`best${feat}`]),
              number(best[`last${feat}`]),
            ])}
          />
        </Block>
        <Block boxed title={text.totals}>
          <FigureTable
            columns={[text.totals, text.total, text.perGame, text.last]}
            rows={COUNTS.map((count) => [
              text[count],
              number(total[`total${count}`]),
              number(completed > 0 ? total[`total${count}`] / completed : null, 1),
              number(last[`last${count}`]),
            ])}
          />
        </Block>
        <Block boxed title={text.cards}>
          <ScrollArea label={text.cards}>
            <FigureTable
              columns={[text.cards, text.timesPlayed]}
              rows={mostPlayedFirst.map(({ name, count }) => [name, number(count)])}
            />
          </ScrollArea>
        </Block>
      </div>
    </>
  );
}
