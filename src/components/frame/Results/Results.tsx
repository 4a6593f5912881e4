import type { ReactElement } from 'react';
import { enumerate } from '../../../catalogue/french';
import type { Result } from '../../../protocol/state';
import { Button } from '../../ui/Button/Button';
import type { ViewProps } from '../game';
import { Panel } from '../Panel/Panel';
import { PlayerName } from '../PlayerName/PlayerName';
import { Podium } from '../../ui/Podium/Podium';
import { Ranking } from '../Ranking/Ranking';

export interface ResultsProps extends ViewProps {
  results: Result[];
  /** What a score counts, in the plural. */
  unit?: string;
  /** Where the button leads. */
  backHref: string;
}

function headline(results: Result[], userId: string): string {
  const winners = results.filter((result) => result.position === 1);
  if (winners.some((winner) => winner.userId === userId))
    return winners.length > 1 ? 'Victoire partagée !' : 'Victoire !';
  return `${enumerate(winners.map((winner) => winner.username))} ${winners.length > 1 ? 'gagnent' : 'gagne'}`;
}

export function Results({
  state,
  userId,
  results,
  unit = 'points',
  backHref,
}: ResultsProps): ReactElement {
  const ranked = results.toSorted((a, b) => a.position - b.position);
  return (
    <Panel
      eyebrow="Partie terminée"
      title={headline(ranked, userId)}
      buttons={
        <Button variant="primary" grow href={backHref}>
          Retour aux tables
        </Button>
      }
    >
      <Podium
        places={ranked.map((result) => ({
          position: result.position,
          name: <PlayerName state={state} userId={result.userId} />,
          detail: `${result.score} ${Math.abs(result.score) < 2 ? unit.replace(/s\b/g, '') : unit}`,
        }))}
      />
      <Ranking state={state} userId={userId} results={ranked} />
    </Panel>
  );
}
