import type { ReactElement } from 'react';
import { cardIn, readOffers } from '../../../catalogue/terraforming/moves';
import { Button } from '../../ui/Button/Button';
import { sourceName, type TerraformingPanelProps } from '../view';
import { CardPicker, type CardPickerProps } from './CardPicker';

type Wording = Pick<CardPickerProps, 'title' | 'verb' | 'folder'>;

const ADD: Wording = { title: 'Sur quelle carte ?', verb: 'Ajouter' };
const WORDINGS: Partial<Record<string, Wording>> = {
  DRAFT: { title: 'Draftez une carte', verb: 'Choisir' },
  CORPO_CHOICE: { title: 'Votre corporation', verb: 'Choisir', folder: 'corporations' },
  VALLEY_TRUST: { title: 'Un prélude de plus', verb: 'Jouer', folder: 'preludes' },
  PREDATOR: { title: 'Prenez un animal', verb: 'Prendre' },
  FOURMIS: { title: 'Prenez un microbe', verb: 'Prendre' },
  REMOVE_FLOTTEUR: { title: 'Payez un flotteur', verb: 'Retirer' },
  MAIN_DOEUVRE_ROBOTIQUE: { title: 'Copiez une production', verb: 'Copier' },
  DISCARD: { title: 'Défaussez une carte', verb: 'Défausser' },
};
const HINTS: Partial<Record<string, string>> = {
  DRAFT: 'Les autres passent à votre voisin',
  CORPO_CHOICE: 'Vos cartes et préludes sont dans CONSULTER',
};

/** Every phase that asks for one card among several. */
export function PickCardPanel({ actions, ...panel }: TerraformingPanelProps): ReactElement {
  const { state, onChoose } = panel;
  const offers = readOffers(state.state, actions);
  const none = offers.find((offer) => cardIn(offer) === undefined);
  return (
    <CardPicker
      {...panel}
      offers={offers}
      {...(WORDINGS[state.state] ?? ADD)}
      subtitle={HINTS[state.state] ?? sourceName(state)}
      otherButton={none && <Button onClick={() => onChoose(none.action)}>Aucune</Button>}
    />
  );
}
