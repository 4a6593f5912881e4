import type { ReactElement } from 'react';
import { cardIn, readOffers } from '../../../catalogue/terraforming/moves';
import { Button } from '../../ui/Button/Button';
import { type Label, useText } from '../text';
import { sourceName, type TerraformingPanelProps } from '../view';
import { CardPicker, type CardPickerProps } from './CardPicker';

interface Wording extends Pick<CardPickerProps, 'folder'> {
  title: Label;
  verb: Label;
  hint?: Label;
}

const ADD: Wording = { title: 'pick.add', verb: 'do.add' };
const WORDINGS: Partial<Record<string, Wording>> = {
  DRAFT: { title: 'pick.draft', verb: 'do.choose', hint: 'pick.draftHint' },
  CORPO_CHOICE: {
    title: 'pick.corporation',
    verb: 'do.choose',
    hint: 'pick.corporationHint',
    folder: 'corporations',
  },
  VALLEY_TRUST: { title: 'pick.prelude', verb: 'do.play', folder: 'preludes' },
  PREDATOR: { title: 'pick.animal', verb: 'do.take' },
  FOURMIS: { title: 'pick.microbe', verb: 'do.take' },
  REMOVE_FLOTTEUR: { title: 'pick.floater', verb: 'do.remove' },
  MAIN_DOEUVRE_ROBOTIQUE: { title: 'pick.production', verb: 'do.copy' },
  DISCARD: { title: 'pick.discard', verb: 'do.discard' },
};

export const wordingOf = (phase: string): Wording => WORDINGS[phase] ?? ADD;

/** Every phase that asks for one card among several. */
export function PickCardPanel({ actions, ...panel }: TerraformingPanelProps): ReactElement {
  const t = useText();
  const { state, userId, onChoose } = panel;
  const offers = readOffers(state.state, actions);
  const none = offers.find((offer) => cardIn(offer) === undefined);
  const { title, verb, hint, folder } = wordingOf(state.state);
  const lacksPreludes =
    hint === 'pick.corporationHint' && state.board && !state.preludes?.[userId]?.length;
  return (
    <CardPicker
      {...panel}
      offers={offers}
      title={t(title)}
      verb={t(verb)}
      folder={folder}
      subtitle={hint ? t(lacksPreludes ? 'pick.cardsHint' : hint) : sourceName(t, state)}
      otherButton={
        none && (
          <Button data-control={none.action.offerId} onClick={() => onChoose(none.action)}>
            {t('cards.none')}
          </Button>
        )
      }
    />
  );
}
