import type { ReactElement } from 'react';
import { cardName } from '../../../catalogue/heliopolis/cards';
import { at } from '../../../catalogue/lists';
import { cardOf } from '../../../protocol/heliopolis';
import { reasonOf } from '../../frame/offers';
import { CardButton, CardGrid } from '../CardGrid/CardGrid';
import { HeliopolisPanel } from '../HeliopolisPanel/HeliopolisPanel';
import type { HeliopolisPanelProps } from '../view';

/** Takes one card of the river for nothing. */
export function PickPanel(props: HeliopolisPanelProps): ReactElement {
  const offers = props.actions.filter((action) => cardOf(action) !== undefined);
  return (
    <HeliopolisPanel
      {...props}
      title="La Rivière"
      subtitle="Prenez une carte, gratuitement"
      handles={(action) => offers.includes(action)}
    >
      <CardGrid
        river
        cards={offers.flatMap((offer) => cardOf(offer) ?? [])}
        below={(id, index) => (
          <CardButton
            label={`Prendre ${cardName(id)}`}
            reason={reasonOf(at(offers, index))}
            onClick={() => props.onChoose(at(offers, index))}
          >
            Prendre
          </CardButton>
        )}
      />
    </HeliopolisPanel>
  );
}
