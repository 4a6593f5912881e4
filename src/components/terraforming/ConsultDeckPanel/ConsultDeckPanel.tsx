import type { ReactElement } from 'react';
import {
  cardIn,
  isPlainPurchase,
  readOffers,
  type TerraformingOffer,
} from '../../../catalogue/terraforming/moves';
import { isAllowed } from '../../../protocol/action';
import { Bill } from '../../frame/Bill/Bill';
import { useOfferReader } from '../../frame/offers';
import { Panel } from '../../frame/Panel/Panel';
import { Button } from '../../ui/Button/Button';
import { Coin } from '../pieces/pieces';
import { Showcase } from '../Showcase/Showcase';
import { type Text, useText } from '../text';
import { offerLabel, sourceName, type TerraformingPanelProps } from '../view';

export function verbOf(t: Text, { kind, action }: TerraformingOffer): string {
  if (kind === 'discardSeen') return t('do.discard');
  return isPlainPurchase(action) ? t('do.buy') : offerLabel(t, action);
}

/** Buys or discards the top card of the deck. */
export function ConsultDeckPanel({
  state,
  actions,
  onChoose,
}: TerraformingPanelProps): ReactElement {
  const t = useText();
  const { reasonOf } = useOfferReader(t, state);
  const offers = readOffers('CONSULT_DECK', actions);
  const id = offers.map(cardIn).find((card) => card !== undefined);
  const refusal = actions.map(reasonOf).find(Boolean);
  return (
    <Panel
      title={t('buy.seen')}
      subtitle={sourceName(t, state)}
      dock={refusal && <Bill>{refusal}</Bill>}
      buttons={[...offers].reverse().map((offer, index) => (
        <Button
          key={index}
          variant={offer.kind === 'discardSeen' ? 'secondary' : 'primary'}
          grow
          disabled={!isAllowed(offer.action)}
          data-control={offer.action.offerId}
          onClick={() => onChoose(offer.action)}
        >
          {verbOf(t, offer)}{' '}
          {offer.kind === 'buySeen' && offer.cost !== undefined && (
            <Coin amount={offer.cost} size={30} />
          )}
        </Button>
      ))}
    >
      {id !== undefined && <Showcase id={id} />}
    </Panel>
  );
}
