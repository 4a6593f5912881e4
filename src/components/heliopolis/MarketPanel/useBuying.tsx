import { plural } from '../../../catalogue/french';
import { cardName } from '../../../catalogue/heliopolis/cards';
import { riverPrice } from '../../../catalogue/heliopolis/figures';
import { type HeliopolisOffer, readOffers } from '../../../catalogue/heliopolis/moves';
import { type OfKind, only } from '../../../catalogue/moves';
import { isAllowed } from '../../../protocol/action';
import { idsOf, stockOf } from '../../../protocol/heliopolis';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { reasonOf } from '../../frame/offers';
import { Button } from '../../ui/Button/Button';
import { ActionList } from '../ActionList/ActionList';
import { CardButton, CardGrid } from '../CardGrid/CardGrid';
import { cardsOverLimit } from '../handLimit';
import { Amount } from '../pieces/pieces';
import { type HeliopolisPanelProps, myPlayer, toggled } from '../view';
import type { Stall } from './stall';

function obstacleTo(
  offer: OfKind<HeliopolisOffer, 'buyCards'> | undefined,
  cards: number,
  goldLeft: number,
): string | undefined {
  if (!offer) return 'Aucun achat possible';
  if (goldLeft < 0) return `Il manque ${-goldLeft} or`;
  if (cards > offer.limit) return `${offer.limit} au plus, sans payer de papyrus`;
  return reasonOf(offer.action);
}

export function useBuying({ actions, onChoose, ...view }: HeliopolisPanelProps): Stall {
  const offers = readOffers(view.state.state, actions);
  const [offer] = only(offers, 'buyCards');
  const limit = offer?.limit ?? Infinity;
  const river = idsOf(view.state.river);
  const [positions, setPositions] = useDraft<number[]>('positions', offer?.basket ?? []);
  const price = riverPrice(positions);
  const goldLeft = (offer?.money ?? stockOf(myPlayer(view), 'GOLD')) - price;
  const obstacle = obstacleTo(offer, positions.length, goldLeft);
  const isOverLimit = goldLeft >= 0 && positions.length > limit;
  // Paying opens a new decision. The server that sets the limit hands the selection back with it.
  const keepsBasket = limit < Infinity && positions.length > 0;
  const draws = only(offers, 'liftLimit').map((draw) =>
    keepsBasket ? { ...draw, action: { ...draw.action, basket: positions } } : draw,
  );
  const unlimited = isOverLimit && draws.find(({ action }) => isAllowed(action));
  const lost = cardsOverLimit(view, { gained: positions.length });
  return {
    subtitle: 'Piochez dans la rivière',
    children: (
      <>
        <CardGrid
          river
          cards={river}
          selected={positions}
          below={(id, position) => (
            <CardButton
              label={`${cardName(id)} pour ${position} or`}
              selected={positions.includes(position)}
              onClick={() => setPositions(toggled(positions, position).sort((a, b) => a - b))}
            >
              <Amount good="GOLD" count={position} />
            </CardButton>
          )}
        />
        <ActionList {...view} offers={draws} onChoose={onChoose} />
      </>
    ),
    dock: (
      <Bill note={obstacle ?? `Il vous restera ${goldLeft} or`}>
        <b>{plural(positions.length, 'carte')}</b>
        {lost && ` · main pleine : vous perdrez ${lost}`}
      </Bill>
    ),
    buttons: unlimited ? (
      <ChooseButton action={unlimited.action} onChoose={onChoose}>
        Sans limite · <Amount {...unlimited.price} />
      </ChooseButton>
    ) : (
      <Button
        variant="primary"
        grow
        disabled={obstacle !== undefined || positions.length === 0}
        onClick={() =>
          offer && onChoose({ ...offer.action, idPlayer: view.userId, cardsIndex: positions })
        }
      >
        Confirmer · <Amount good="GOLD" count={price} />
      </Button>
    ),
  };
}
