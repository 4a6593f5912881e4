import type { ReactElement } from 'react';
import type { ResultsProps } from '../../results/Results/Results';
import { Button } from '../../ui/Button/Button';
import { Panel } from '../Panel/Panel';
import { PlayerName } from '../PlayerName/PlayerName';
import { useText } from '../text';

/** Places and scores alone, for when the results screen cannot be fetched. */
export function PlainResults({ state, results, backHref, onRematch }: ResultsProps): ReactElement {
  const t = useText();
  return (
    <Panel
      title={t('results.over')}
      buttons={
        <>
          {backHref !== undefined && (
            <Button grow href={backHref}>
              {t('results.back')}
            </Button>
          )}
          {onRematch && (
            <Button variant="primary" grow onClick={onRematch}>
              {t('results.rematch')}
            </Button>
          )}
        </>
      }
    >
      {[...results]
        .sort((a, b) => a.position - b.position)
        .map(({ userId, position, score }) => (
          <p key={userId}>
            {position}. <PlayerName state={state} userId={userId} /> · <b>{score}</b>
          </p>
        ))}
    </Panel>
  );
}
