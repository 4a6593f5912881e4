import { type ReactElement, useDeferredValue } from 'react';
import { at } from '../../../catalogue/lists';
import { ofKind } from '../../../protocol/action';
import { useDraft } from '../../frame/draft';
import { Button } from '../../ui/Button/Button';
import { CardSelection } from '../KeepCardsPanel/CardSelection';
import { CardPicker } from '../PickCardPanel/CardPicker';
import { type TerraformingPanelProps, idsIn, sourceName } from '../view';
import { GoalsScreen } from './GoalsScreen';
import { KINDS, type SubScreen } from './kinds';
import { StandardProjects } from './StandardProjects';
import { TurnMenu } from './TurnMenu';

/** The turn menu and its sub-screens. */
export function MainPanel(props: TerraformingPanelProps): ReactElement {
  const { state, userId, actions, onChoose } = props;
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
          {...props}
          actions={ofKind(actions, KINDS.cards)}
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
          {...props}
          actions={ofKind(actions, KINDS.activations)}
          title="Actions"
          verb="Activer"
          praise="Disponible"
          otherButton={back}
        />
      );
    case 'projects':
      return <StandardProjects {...props} onBack={onBack} />;
    case 'goals':
      return <GoalsScreen {...props} onBack={onBack} />;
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
            onChoose({ ...at(ofKind(actions, KINDS.sell), 0), soldCardIds, ok: true })
          }
        />
      );
    case 'menu':
      return <TurnMenu {...props} onOpen={open} />;
  }
}
