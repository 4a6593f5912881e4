import type { ReactElement } from 'react';
import type { ScoreUnit } from '../../../catalogue/definition';
import { GAMES, isKnownGame } from '../../../catalogue/games';
import type { Result } from '../../../protocol/state';
import type { ViewProps } from '../../frame/game';
import { useThemeName } from '../../ui/Theme/Theme';
import { finishersOf } from '../finishers';
import { PointsChart } from '../PointsChart/PointsChart';
import { ScoreTable } from '../ScoreTable/ScoreTable';
import { Banner } from './Banner';
import styles from './Results.module.scss';

export interface OutcomeProps extends ViewProps {
  /** Each player's place and score, as the server ranked them. */
  results: Result[];
  /** Whose art is shown, and whose name for a round. That of the theme by default. */
  gamekey?: string;
  /** What a score counts, in every language. What the game's definition says by default, or points. */
  counts?: ScoreUnit;
  /** For a unit that `counts` lacks: its name, in the plural. */
  unit?: string;
}

/** The winner, the chart and the scores: in one column, or in two where there is room. */
export function Outcome({ state, userId, results, unit, ...props }: OutcomeProps): ReactElement {
  const theme = useThemeName();
  const { gamekey = theme } = props;
  const { scoreUnit, roundUnit } = isKnownGame(gamekey) ? GAMES[gamekey] : {};
  const { counts = scoreUnit } = props;
  const finishers = finishersOf(state, results, userId);
  return (
    <div className={styles.outcome}>
      <div className={styles.story}>
        <Banner
          gamekey={gamekey}
          finishers={finishers}
          counts={counts}
          unit={unit}
          roundUnit={roundUnit}
        />
        <PointsChart finishers={finishers} scoreUnit={counts} roundUnit={roundUnit} />
      </div>
      <ScoreTable finishers={finishers} unrated={state.table?.unrated} />
    </div>
  );
}
