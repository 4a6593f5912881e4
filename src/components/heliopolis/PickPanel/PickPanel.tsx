import type { ReactElement } from 'react';
import { cardName } from '../../../catalogue/heliopolis/cards';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { reasonOf } from '../../frame/offers';
import { CardButton, CardGrid } from '../CardGrid/CardGrid';
import { HeliopolisPanel } from '../HeliopolisPanel/HeliopolisPanel';
import { type HeliopolisPanelProps, offersIn } from '../view';

/** Takes one card of the river for nothing. */
export function PickPanel(props: HeliopolisPanelProps): ReactElement {
  const offers = only(offersIn(props), 'pick');
  return (
    <HeliopolisPanel
      {...props}
      title="La Rivière"
      subtitle="Prenez une carte, gratuitement"
      handles={({ kind }) => kind === 'pick'}
    >
      <CardGrid
        river
        cards={offers.map(({ card }) => card)}
        below={(id, index) => (
          <CardButton
            label={`Prendre ${cardName(id)}`}
            reason={reasonOf(at(offers, index).action)}
            onClick={() => props.onChoose(at(offers, index).action)}
          >
            Prendre
          </CardButton>
        )}
      />
    </HeliopolisPanel>
  );
}
