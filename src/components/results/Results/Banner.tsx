import type { ReactElement } from 'react';
import type { RoundUnit, ScoreUnit } from '../../../catalogue/definition';
import { GameArt } from '../../frame/GameArt/GameArt';
import { useText } from '../../frame/text';
import { useGameText } from '../../language/catalogue';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { COMMON_TEXT } from '../../ui/text';
import { type Finisher, hasWon } from '../finishers';
import { lengthOf } from '../length';
import { type ResultsText, useResultsText } from '../text';
import styles from './Results.module.scss';

/** A longer headline is set smaller. */
const SHORT_HEADLINE = 24;

interface Props {
  gamekey: string;
  /** Best first. */
  finishers: Finisher[];
  counts?: ScoreUnit;
  unit?: string;
  roundUnit?: RoundUnit;
}

function headlineOf(t: ResultsText, finishers: Finisher[]): string {
  const winners = finishers.filter(hasWon);
  const count = winners.length;
  const [first] = finishers;
  if (count === 0)
    return first?.isViewer ? t('defeat') : t('loser', { name: first?.username ?? '' });
  return winners.some(({ isViewer }) => isViewer)
    ? t('victory', { count })
    : t('winners', { count, names: t.and(winners.map(({ username }) => username)) });
}

/** Who won, over the game's art. */
export function Banner({ gamekey, finishers, counts, unit, roundUnit }: Props): ReactElement {
  const t = useResultsText();
  const frame = useText();
  const common = useGameText(COMMON_TEXT);
  function scoreText(count: number): string {
    if (counts || !unit) return common(`score.${counts ?? 'points'}`, { count });
    const isSingular = new Intl.PluralRules(common.language).select(count) === 'one';
    return `${count} ${isSingular ? unit.replace(/s\b/g, '') : unit}`;
  }
  const [first] = finishers;
  const behind = finishers.find(({ isViewer, position }) => isViewer && position > 1);
  const headline = first && headlineOf(t, finishers);
  return (
    <div className={styles.banner}>
      <GameArt gamekey={gamekey} ratio={2.6} sunAt={0.7} className={styles.art} />
      <p className={styles.over}>{frame('results.over')}</p>
      {first && (
        <div className={styles.verdict}>
          <p className={styles.length}>{lengthOf(t, first, roundUnit)}</p>
          <h2 data-long={(headline?.length ?? 0) > SHORT_HEADLINE || undefined}>{headline}</h2>
          <p>
            {finishers.filter(hasWon).map(({ color }, index) => (
              <PlayerMark key={index} color={color} />
            ))}{' '}
            <b>{scoreText(first.score)}</b>
            {behind && <> · {t.rich('yourPlace', { place: behind.position })}</>}
          </p>
        </div>
      )}
    </div>
  );
}
