import { plural } from '../../../catalogue/french';
import { cardName } from '../../../catalogue/heliopolis/cards';
import { HAND_LIMIT, riverPrice } from '../../../catalogue/heliopolis/figures';
import { isAllowed, ofKind } from '../../../protocol/action';
import { type HeliopolisAction, idsOf, stockOf } from '../../../protocol/heliopolis';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { reasonOf } from '../../frame/offers';
import { Button } from '../../ui/Button/Button';
import { CardButton, CardGrid } from '../CardGrid/CardGrid';
import { Amount } from '../pieces/pieces';
import { type HeliopolisPanelProps, myHand, myPlayer, toggled } from '../view';
import type { Stall } from './stall';

export function isPurchase({ money, cardsIndex, resourcesToSell }: HeliopolisAction): boolean {
  return cardsIndex !== undefined || (money !== undefined && !resourcesToSell);
}

function obstacleTo(
  offer: HeliopolisAction | undefined,
  cards: number,
  goldLeft: number,
): string | undefined {
  if (!offer) return 'Aucun achat possible';
  if (goldLeft < 0) return `Il manque ${-goldLeft} or`;
  if (cards > (offer.maxCards ?? Infinity))
    return `${offer.maxCards} au plus, sans payer de papyrus`;
  return reasonOf(offer);
}

export function useBuying({ actions, onChoose, ...view }: HeliopolisPanelProps): Stall {
  const offer = actions.find(isPurchase);
  const river = idsOf(view.state.river);
  const [positions, setPositions] = useDraft<number[]>('positions', []);
  const price = riverPrice(positions);
  const goldLeft = (offer?.money ?? stockOf(myPlayer(view), 'GOLD')) - price;
  const obstacle = obstacleTo(offer, positions.length, goldLeft);
  const isOverLimit = goldLeft >= 0 && positions.length > (offer?.maxCards ?? Infinity);
  const unlimited = isOverLimit && ofKind(actions, 'ActionUnlimitedDraw').find(isAllowed);
  const overflows = view.state.board && myHand(view).length + positions.length > HAND_LIMIT;
  return {
    subtitle: 'Piochez dans la rivière',
    children: (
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
    ),
    dock: (
      <Bill note={obstacle ?? `Il vous restera ${goldLeft} or`}>
        <b>{plural(positions.length, 'carte')}</b>
        {overflows && ` · main limitée à ${HAND_LIMIT}`}
      </Bill>
    ),
    buttons: unlimited ? (
      <ChooseButton action={unlimited} onChoose={onChoose}>
        Sans limite · <Amount good="PAPYRUS" count={unlimited.nbResources ?? 0} />
      </ChooseButton>
    ) : (
      <Button
        variant="primary"
        grow
        disabled={obstacle !== undefined || positions.length === 0}
        onClick={() =>
          offer && onChoose({ ...offer, idPlayer: view.userId, cardsIndex: positions })
        }
      >
        Confirmer · <Amount good="GOLD" count={price} />
      </Button>
    ),
  };
}
