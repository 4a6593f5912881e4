import type { ReactElement } from 'react';
import { only } from '../../../../catalogue/moves';
import type { TerraformingOffer } from '../../../../catalogue/terraforming/moves';
import { isAllowed } from '../../../../protocol/action';
import { OrderSlot } from '../../../frame/OrderSlot';
import { Button } from '../../../ui/Button/Button';
import { MainButton } from '../../../wide/TableLayout/MainButton';
import { verbOf } from '../../ConsultDeckPanel/ConsultDeckPanel';
import { endsTurnOnly } from '../../MainPanel/turn';
import { useText } from '../../text';
import { useTableText } from '../text';
import type { Play } from '../usePlay';

/** What is not a piece: to pass or decline, and to end a selection. */
export function BarButtons({ play }: { play: Play }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { state, offers, picked, main, onChoose } = play;
  const count = picked.length;
  const finish = (label: string): ReactElement => (
    <MainButton action={main} onChoose={onChoose}>
      {label}
    </MainButton>
  );

  if (play.isSelling) {
    return (
      <>
        <Button size="small" data-control="back" onClick={() => play.setSelling(false)}>
          {t('do.cancel')}
        </Button>
        {finish(words('sellFor', { count }))}
      </>
    );
  }

  function labelOf(offer: TerraformingOffer): string {
    if (offer.kind === 'pass') return endsTurnOnly(state) ? words('endTurn') : t('menu.pass');
    if (offer.kind === 'spare') return t('attack.nobody');
    return offer.kind === 'discardNothing' ? t('cards.none') : verbOf(t, offer);
  }

  return (
    <>
      {(offers.length === 0 || state.table?.order?.isPlaced) && <OrderSlot />}
      {only(offers, 'pass', 'spare', 'discardNothing', 'discardSeen', 'buySeen').map(
        (offer, index) => (
          <Button
            key={index}
            size="small"
            variant={offer.kind === 'buySeen' ? 'primary' : 'secondary'}
            disabled={!isAllowed(offer.action)}
            data-control={offer.action.offerId}
            onClick={() => onChoose(offer.action)}
          >
            {labelOf(offer)}
          </Button>
        ),
      )}
      {only(offers, 'buyCards').length > 0 && finish(words('buyFor', { count }))}
      {only(offers, 'keepPreludes', 'keepSeen').length > 0 && finish(t('do.keep'))}
      {only(offers, 'placeTile', 'claimLand').length > 0 &&
        main &&
        finish(`${t('do.confirm')} ${play.cell}`)}
    </>
  );
}
