import type { ReactElement } from 'react';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { readOffers } from '../../../catalogue/terraforming/moves';
import type { Id } from '../../../protocol/action';
import { keeping } from '../answers';
import { CardSelection } from '../KeepCardsPanel/CardSelection';
import { useText } from '../text';
import { sourceName, type TerraformingPanelProps } from '../view';

/** Keeps some of the cards just seen. Each offer is one set of them. */
export function SelectFromDeckPanel({
  state,
  actions,
  onChoose,
}: TerraformingPanelProps): ReactElement {
  const t = useText();
  const offers = only(readOffers('SELECT_FROM_DECK', actions), 'keepSeen');
  const count = at(offers, 0).cards.length;

  function keep(picked: Id[]): void {
    const action = keeping(offers, picked);
    if (action) onChoose(action);
  }

  return (
    <CardSelection
      title={t('keep.cards', { count })}
      subtitle={sourceName(t, state)}
      ids={[...new Set(offers.flatMap(({ cards }) => cards))]}
      least={count}
      most={count}
      verb={t('do.keep')}
      onDone={keep}
    />
  );
}
