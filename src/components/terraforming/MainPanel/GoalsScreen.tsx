import type { ReactElement, ReactNode } from 'react';
import { only } from '../../../catalogue/moves';
import { titleOf } from '../../../catalogue/terraforming/figures';
import { isAllowed } from '../../../protocol/action';
import { useDraft } from '../../frame/draft';
import { Panel } from '../../frame/Panel/Panel';
import { Button } from '../../ui/Button/Button';
import { Tabs } from '../../ui/Tabs/Tabs';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { GoalList } from '../GoalList/GoalList';
import { type GoalFamily, goalOffers } from '../GoalList/standing';
import { Coin } from '../pieces/pieces';
import type { SubScreenProps } from './turn';

export function GoalsScreen({ state, offers, onChoose, onBack }: SubScreenProps): ReactElement {
  const canClaim = only(offers, 'milestone').some(({ action }) => isAllowed(action));
  const [family, setFamily] = useDraft<GoalFamily>(
    'goals',
    canClaim ? 'objectives' : 'recompenses',
  );
  const verb = family === 'objectives' ? 'Jouer' : 'Ouvrir';

  function buttonFor(id: string): ReactNode {
    const offer = goalOffers(offers, family).get(id);
    if (!offer) return null;
    return (
      <Button
        size="small"
        disabled={!isAllowed(offer.action)}
        onClick={() => onChoose(offer.action)}
      >
        {verb} <VisuallyHidden>{titleOf(id)}</VisuallyHidden>{' '}
        {offer.cost !== undefined && <Coin amount={offer.cost} size={24} />}
      </Button>
    );
  }

  return (
    <Panel
      title="Objectifs et récompenses"
      subtitle={
        family === 'objectives'
          ? 'Un objectif revient à qui le prend'
          : 'Une récompense revient au meilleur, à la fin'
      }
      buttons={
        <Button grow onClick={onBack}>
          Retour
        </Button>
      }
      before={
        <Tabs
          label="Objectifs ou récompenses"
          tabs={[
            { id: 'objectives', label: 'OBJ' },
            { id: 'recompenses', label: 'REC' },
          ]}
          selected={family}
          onSelect={setFamily}
        />
      }
    >
      <GoalList state={state} family={family} offers={offers} controlFor={buttonFor} />
    </Panel>
  );
}
