import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import {
  LOT_POINTS,
  LOT_SIZE,
  SOLD_AT_START,
  START_GOLD,
} from '../../../catalogue/heliopolis/figures';
import { sum } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { Bill } from '../../frame/Bill/Bill';
import { useDraft } from '../../frame/draft';
import { reasonOf } from '../../frame/offers';
import { Section } from '../../frame/Section/Section';
import { Button } from '../../ui/Button/Button';
import { ActionList } from '../ActionList/ActionList';
import { HeliopolisPanel } from '../HeliopolisPanel/HeliopolisPanel';
import { Amount } from '../pieces/pieces';
import { type Sale, SaleSteppers } from '../SaleSteppers/SaleSteppers';
import { type HeliopolisPanelProps, myPlayer, offersIn } from '../view';

/** The start case: its gold, or the sale of any number of whole lots. */
export function StartPanel(props: HeliopolisPanelProps): ReactElement {
  const { userId, onChoose } = props;
  const offers = offersIn(props);
  const [offer] = only(offers, 'sellAtStart');
  const [sale, setSale] = useDraft<Sale>('sale', { WOOD: 0, PAPYRUS: 0, BRONZE: 0 });
  const total = sum(Object.values(sale));
  const isWhole = total > 0 && total % LOT_SIZE === 0;
  const obstacle = offer ? reasonOf(offer.action) : 'Aucune vente possible';
  return (
    <HeliopolisPanel
      {...props}
      title="Le Départ"
      subtitle={`Gagnez ${START_GOLD} or, ou vendez`}
      handles={() => true}
      dock={
        <Bill
          note={obstacle ?? (!isWhole && `Encore ${LOT_SIZE - (total % LOT_SIZE)} pour un lot`)}
        >
          <b>{plural(total, 'ressource')}</b>
        </Bill>
      }
      buttons={
        <Button
          variant="primary"
          grow
          disabled={obstacle !== undefined || !isWhole}
          onClick={() =>
            offer &&
            onChoose({
              ...offer.action,
              idPlayer: userId,
              resourcesToSell: { ...offer.goods, ...sale },
            })
          }
        >
          Vendre ·{' '}
          <Amount good="POINTS" count={Math.floor(total / LOT_SIZE) * LOT_POINTS} sign="+" />
        </Button>
      }
    >
      <ActionList {...props} offers={offers.filter((other) => other !== offer)} />
      <Section title={`Ou des lots de ${LOT_SIZE}`} aside={`${LOT_POINTS} points chacun`}>
        <SaleSteppers
          materials={SOLD_AT_START}
          seller={myPlayer(props)}
          sale={sale}
          onChange={setSale}
        />
      </Section>
    </HeliopolisPanel>
  );
}
