import type { ReactElement } from 'react';
import { cardName } from '../../../catalogue/heliopolis/words';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { useOfferReader } from '../../frame/offers';
import { CardButton, CardGrid } from '../CardGrid/CardGrid';
import { HeliopolisPanel } from '../HeliopolisPanel/HeliopolisPanel';
import { useText } from '../text';
import { type HeliopolisPanelProps, offersIn } from '../view';

/** Takes one card of the river for nothing. */
export function PickPanel(props: HeliopolisPanelProps): ReactElement {
  const t = useText();
  const { reasonOf } = useOfferReader(t, props.state);
  const offers = only(offersIn(props), 'pick');
  return (
    <HeliopolisPanel
      {...props}
      title={t('pick.title')}
      subtitle={t('pick.subtitle')}
      handles={({ kind }) => kind === 'pick'}
    >
      <CardGrid
        river
        cards={offers.map(({ card }) => card)}
        below={(id, index) => (
          <CardButton
            label={t('pick.takeCard', { card: cardName(t, id) })}
            reason={reasonOf(at(offers, index).action)}
            control={at(offers, index).action.offerId}
            onClick={() => props.onChoose(at(offers, index).action)}
          >
            {t('pick.take')}
          </CardButton>
        )}
      />
    </HeliopolisPanel>
  );
}
