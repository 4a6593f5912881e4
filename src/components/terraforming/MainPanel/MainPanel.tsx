import { type ReactElement, useDeferredValue } from 'react';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { readOffers } from '../../../catalogue/terraforming/moves';
import { useDraft } from '../../frame/draft';
import { Button } from '../../ui/Button/Button';
import { withCards } from '../answers';
import { CardSelection } from '../KeepCardsPanel/CardSelection';
import { CardPicker } from '../PickCardPanel/CardPicker';
import { useText } from '../text';
import { idsIn, sourceName, type TerraformingPanelProps } from '../view';
import { GoalsScreen } from './GoalsScreen';
import { StandardProjects } from './StandardProjects';
import type { SubScreen } from './turn';
import { TurnMenu } from './TurnMenu';

/** The turn menu and its sub-screens. */
export function MainPanel({ actions, ...panel }: TerraformingPanelProps): ReactElement {
  const t = useText();
  const { state, userId, onChoose } = panel;
  const offers = readOffers('MAIN', actions);
  const [opened, open] = useDraft<SubScreen | 'menu'>('screen', 'menu');
  // A sub-screen takes a slow phone several frames to draw: the key springs back first.
  const shown = useDeferredValue(opened);
  const onBack = (): void => open('menu');
  // A prelude that plays a card offers nothing else.
  const source = sourceName(t, state);
  const back = !source && (
    <Button data-control="back" onClick={onBack}>
      {t('do.back')}
    </Button>
  );

  switch (source ? 'cards' : shown) {
    case 'cards':
      return (
        <CardPicker
          {...panel}
          offers={only(offers, 'play')}
          title={t('menu.play')}
          subtitle={source}
          verb={t('do.play')}
          praise={t('playable')}
          otherButton={back}
        />
      );
    case 'activations':
      return (
        <CardPicker
          {...panel}
          offers={only(offers, 'activate')}
          title={t('menu.actions')}
          verb={t('do.activate')}
          praise={t('available')}
          otherButton={back}
        />
      );
    case 'projects':
      return <StandardProjects {...panel} offers={offers} onBack={onBack} />;
    case 'goals':
      return <GoalsScreen {...panel} offers={offers} onBack={onBack} />;
    case 'sell':
      return (
        <CardSelection
          title={t('sell.title')}
          ids={idsIn(state.hands?.[userId])}
          least={1}
          most={Infinity}
          verb={t('do.sell')}
          noteFor={(count) => t('sell.note', { count })}
          onBack={onBack}
          onDone={(picked) => onChoose(withCards(at(only(offers, 'sell'), 0), picked))}
        />
      );
    case 'menu':
      return <TurnMenu {...panel} offers={offers} onOpen={open} />;
  }
}
