import type { ReactElement } from 'react';
import type { ScoreUnit } from '../../../catalogue/definition';
import type { Result } from '../../../protocol/state';
import { Button } from '../../ui/Button/Button';
import type { ViewProps } from '../game';
import { Panel } from '../Panel/Panel';
import { Ranking } from '../Ranking/Ranking';
import { useText } from '../text';
import { headline, Winners } from './Winners';

export interface ResultsProps extends ViewProps {
  results: Result[];
  /** What a score counts, in every language. Points by default. */
  counts?: ScoreUnit;
  /** For a unit that `counts` lacks: its name, in the plural. */
  unit?: string;
  /** Where the button leads. */
  backHref: string;
}

export function Results({
  state,
  userId,
  results,
  unit,
  counts,
  backHref,
}: ResultsProps): ReactElement {
  const t = useText();
  const ranked = [...results].sort((a, b) => a.position - b.position);
  return (
    <Panel
      eyebrow={t('results.over')}
      title={headline(t, ranked, userId)}
      before={<Winners state={state} results={ranked} unit={unit} counts={counts} />}
      buttons={
        <Button variant="primary" grow href={backHref}>
          {t('results.back')}
        </Button>
      }
    >
      <Ranking state={state} userId={userId} results={ranked} />
    </Panel>
  );
}
