import type { ReactElement } from 'react';
import type { ScoreUnit } from '../../../catalogue/definition';
import type { GameState, Result } from '../../../protocol/state';
import { useGameText } from '../../language/catalogue';
import { Podium } from '../../ui/Podium/Podium';
import { COMMON_TEXT } from '../../ui/text';
import { PlayerName } from '../PlayerName/PlayerName';
import type { Text } from '../text';

export function headline(t: Text, results: Result[], userId: string): string {
  const winners = results.filter((result) => result.position === 1);
  const count = winners.length;
  return winners.some((winner) => winner.userId === userId)
    ? t('results.victory', { count })
    : t('results.winners', { count, names: t.and(winners.map((winner) => winner.username)) });
}

export function Winners({
  state,
  results,
  unit,
  counts,
}: {
  state: GameState;
  results: Result[];
  unit?: string;
  counts?: ScoreUnit;
}): ReactElement {
  const common = useGameText(COMMON_TEXT);
  function scoreText(count: number): string {
    if (counts || !unit) return common(`score.${counts ?? 'points'}`, { count });
    const isSingular = new Intl.PluralRules(common.language).select(count) === 'one';
    return `${count} ${isSingular ? unit.replace(/s\b/g, '') : unit}`;
  }
  return (
    <Podium
      places={results
        .filter(({ left }) => !left)
        .map(({ position, userId, score }) => ({
          position,
          name: <PlayerName state={state} userId={userId} />,
          detail: scoreText(score),
        }))}
    />
  );
}
