import { type ReactElement, use } from 'react';
import { GAMES, isKnownGame } from '../../../../catalogue/games';
import { COLOR_NAMES, colorName } from '../../../../protocol/colors';
import type { ScoreRow } from '../../../../protocol/rest';
import { usePortalText } from '../../../language/catalogue';
import { GameLanguageContext, LanguageContext } from '../../../language/contexts';
import { lengthOf } from '../../../results/length';
import { PointsChart } from '../../../results/PointsChart/PointsChart';
import { ScoreTable } from '../../../results/ScoreTable/ScoreTable';
import { RESULTS_TEXT } from '../../../results/text';
import styles from './GameDetails.module.scss';

interface Props {
  gamekey: string;
  /** Best first, in the reader's language. */
  rows: ScoreRow[];
}

/** The chart and the categories of the results screen, from a server that kept them. */
export function HowItWent({ gamekey, rows }: Props): ReactElement | null {
  const t = usePortalText(RESULTS_TEXT);
  const [first] = rows;
  if (!first?.breakdown) return null;
  const { scoreUnit, roundUnit } = isKnownGame(gamekey) ? GAMES[gamekey] : {};
  const length = lengthOf(t, first, roundUnit);
  const finishers = rows.map(({ color, ...row }, index) => ({
    ...row,
    name: row.username,
    color: color ? colorName(color) : (COLOR_NAMES[index] ?? 'white'),
  }));
  return (
    <GameLanguageContext value={use(LanguageContext)}>
      {length && <p className={styles.length}>{length}</p>}
      <div className={styles.course}>
        <PointsChart finishers={finishers} scoreUnit={scoreUnit} roundUnit={roundUnit} />
        <ScoreTable finishers={finishers} />
      </div>
    </GameLanguageContext>
  );
}
