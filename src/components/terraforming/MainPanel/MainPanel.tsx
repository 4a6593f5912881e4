import { type ReactElement, useDeferredValue } from 'react';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { readOffers } from '../../../catalogue/terraforming/moves';
import { useDraft } from '../../frame/draft';
import { Button } from '../../ui/Button/Button';
import { CardSelection } from '../KeepCardsPanel/CardSelection';
import { CardPicker } from '../PickCardPanel/CardPicker';
import { idsIn, sourceName, type TerraformingPanelProps } from '../view';
import { GoalsScreen } from './GoalsScreen';
import { StandardProjects } from './StandardProjects';
import type { SubScreen } from './turn';
import { TurnMenu } from './TurnMenu';

/** The turn menu and its sub-screens. */
export function MainPanel({ actions, ...panel }: TerraformingPanelProps): ReactElement {
  const { state, userId, onChoose } = panel;
  const offers = readOffers('MAIN', actions);
  const [opened, open] = useDraft<SubScreen | 'menu'>('screen', 'menu');
  // A sub-screen takes a slow phone several frames to draw: the key springs back first.
  const shown = useDeferredValue(opened);
  const onBack = (): void => open('menu');
  // A prelude that plays a card offers nothing else.
  const source = sourceName(state);
  const back = !source && <Button onClick={onBack}>Retour</Button>;

  switch (source ? 'cards' : shown) {
    case 'cards':
      return (
        <CardPicker
          {...panel}
          offers={only(offers, 'play')}
          title="Jouer une carte"
          subtitle={source}
          verb="Jouer"
          praise="Jouable"
          otherButton={back}
        />
      );
    case 'activations':
      return (
        <CardPicker
          {...panel}
          offers={only(offers, 'activate')}
          title="Actions"
          verb="Activer"
          praise="Disponible"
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
          title="Vendre des cartes"
          ids={idsIn(state.hands?.[userId])}
          least={1}
          most={Infinity}
          verb="Vendre"
          noteFor={(count) => `Vous gagnez ${count} M€`}
          onBack={onBack}
          onDone={(soldCardIds) =>
            onChoose({ ...at(only(offers, 'sell'), 0).action, soldCardIds, ok: true })
          }
        />
      );
    case 'menu':
      return <TurnMenu {...panel} offers={offers} onOpen={open} />;
  }
}
