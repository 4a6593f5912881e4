import type { ReactElement, ReactNode } from 'react';
import { only } from '../../../catalogue/moves';
import { titleOf } from '../../../catalogue/terraforming/words';
import { isAllowed } from '../../../protocol/action';
import { useDraft } from '../../frame/draft';
import { Panel } from '../../frame/Panel/Panel';
import { Button } from '../../ui/Button/Button';
import { Tabs } from '../../ui/Tabs/Tabs';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { GoalList } from '../GoalList/GoalList';
import { type GoalFamily, goalOffers } from '../GoalList/standing';
import { Coin } from '../pieces/pieces';
import { SoloGoal } from '../SoloGoal/SoloGoal';
import { useText } from '../text';
import { generationTitle } from '../view';
import type { SubScreenProps } from './turn';

export function GoalsScreen({ state, offers, onChoose, onBack }: SubScreenProps): ReactElement {
  const t = useText();
  const canClaim = only(offers, 'milestone').some(({ action }) => isAllowed(action));
  const [family, setFamily] = useDraft<GoalFamily>(
    'goals',
    canClaim ? 'objectives' : 'recompenses',
  );
  const verb = t(family === 'objectives' ? 'do.claim' : 'do.fund');

  function buttonFor(id: string): ReactNode {
    const offer = goalOffers(offers, family).get(id);
    if (!offer) return null;
    return (
      <Button
        size="small"
        disabled={!isAllowed(offer.action)}
        data-control={offer.action.offerId}
        onClick={() => onChoose(offer.action)}
      >
        {verb} <VisuallyHidden>{titleOf(t, id)}</VisuallyHidden>{' '}
        {offer.cost !== undefined && <Coin amount={offer.cost} size={24} />}
      </Button>
    );
  }

  const { board } = state;
  const back = (
    <Button grow data-control="back" onClick={onBack}>
      {t('do.back')}
    </Button>
  );
  if (board?.lastGeneration) {
    return (
      <Panel title={t('solo.title')} subtitle={generationTitle(t, board)} buttons={back}>
        <SoloGoal board={board} last={board.lastGeneration} />
      </Panel>
    );
  }
  return (
    <Panel
      title={t('goals.title')}
      subtitle={t(family === 'objectives' ? 'goals.milestonesHint' : 'goals.awardsHint')}
      buttons={back}
      before={
        <Tabs
          label={t('goals.tabs')}
          tabs={[
            { id: 'objectives', label: t('goals.milestonesTab') },
            { id: 'recompenses', label: t('goals.awardsTab') },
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
