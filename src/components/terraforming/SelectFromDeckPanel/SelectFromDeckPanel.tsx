import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { readOffers } from '../../../catalogue/terraforming/moves';
import type { Id } from '../../../protocol/action';
import { CardSelection } from '../KeepCardsPanel/CardSelection';
import { sourceName, type TerraformingPanelProps } from '../view';

/** Keeps some of the cards just seen. Each offer is one set of them. */
export function SelectFromDeckPanel({
  state,
  actions,
  onChoose,
}: TerraformingPanelProps): ReactElement {
  const offers = only(readOffers('SELECT_FROM_DECK', actions), 'keepSeen');
  const count = at(offers, 0).cards.length;

  function keep(picked: Id[]): void {
    const offer = offers.find(({ cards }) => picked.every((id) => cards.includes(id)));
    if (offer) onChoose(offer.action);
  }

  return (
    <CardSelection
      title={`Gardez ${plural(count, 'carte')}`}
      subtitle={sourceName(state)}
      ids={[...new Set(offers.flatMap(({ cards }) => cards))]}
      least={count}
      most={count}
      verb="Garder"
      onDone={keep}
    />
  );
}
