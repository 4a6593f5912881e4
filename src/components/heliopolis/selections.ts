// What each selection comes to, for the phone's panels and the wide table alike.
import { findCard } from '../../catalogue/heliopolis/cards';
import {
  LOT_POINTS,
  LOT_SIZE,
  riverPrice,
  SOLD_AT_MARKET,
  SOLD_AT_START,
} from '../../catalogue/heliopolis/figures';
import type { HeliopolisOffer } from '../../catalogue/heliopolis/moves';
import { sum } from '../../catalogue/lists';
import { type OfKind, only } from '../../catalogue/moves';
import { type Id, isAllowed } from '../../protocol/action';
import {
  type HeliopolisAction,
  type Material,
  MATERIALS,
  stockOf,
} from '../../protocol/heliopolis';
import { useDraft } from '../frame/draft';
import { useOfferReader } from '../frame/offers';
import type { Sale } from './SaleSteppers/SaleSteppers';
import { useText } from './text';
import {
  type HeliopolisPanelProps,
  type HeliopolisViewProps,
  myHand,
  myPlayer,
  offersIn,
  toggled,
} from './view';

interface Outcome {
  /** Undefined until the selection is a move. */
  action: HeliopolisAction | undefined;
  /** What stands in its way. */
  obstacle: string | undefined;
}

export interface Purchase extends Outcome {
  positions: number[];
  toggle: (position: number) => void;
  price: number;
  goldLeft: number;
  draws: OfKind<HeliopolisOffer, 'liftLimit'>[];
  /** The payment that would make this selection possible. */
  unlimited: OfKind<HeliopolisOffer, 'liftLimit'> | undefined;
}

export function usePurchase(props: HeliopolisPanelProps): Purchase {
  const t = useText();
  const { reasonOf } = useOfferReader(t, props.state);
  const offers = offersIn(props);
  const [offer] = only(offers, 'buyCards');
  const limit = offer?.limit ?? Infinity;
  const [positions, setPositions] = useDraft<number[]>('positions', offer?.basket ?? []);
  const price = riverPrice(positions);
  const goldLeft = (offer?.money ?? stockOf(myPlayer(props), 'GOLD')) - price;
  const isOverLimit = goldLeft >= 0 && positions.length > limit;

  function findObstacle(): string | undefined {
    if (!offer) return t('buy.impossible');
    if (goldLeft < 0) return t('buy.short', { gold: -goldLeft });
    return isOverLimit ? t('buy.overLimit', { limit }) : reasonOf(offer.action);
  }

  const obstacle = findObstacle();
  // Paying opens a new decision. The server that sets the limit hands the selection back with it.
  const keepsBasket = limit < Infinity && positions.length > 0;
  const draws = only(offers, 'liftLimit').map((draw) =>
    keepsBasket ? { ...draw, action: { ...draw.action, basket: positions } } : draw,
  );
  return {
    positions,
    toggle: (position) => setPositions(toggled(positions, position).sort((a, b) => a - b)),
    price,
    goldLeft,
    obstacle,
    draws,
    unlimited: isOverLimit ? draws.find(({ action }) => isAllowed(action)) : undefined,
    action:
      offer && obstacle === undefined && positions.length > 0
        ? { ...offer.action, idPlayer: props.userId, cardsIndex: positions }
        : undefined,
  };
}

export interface Selling extends Outcome {
  materials: readonly Material[];
  sale: Sale;
  setSale: (sale: Sale) => void;
  total: number;
  points: number;
}

export function useMarketSale(props: HeliopolisPanelProps): Selling {
  const t = useText();
  const offers = only(offersIn(props), 'sellLot').filter(({ action }) => isAllowed(action));
  const [sale, setSale] = useDraft<Sale>('sale', {});
  const chosen = offers.find((offer) =>
    MATERIALS.every((material) => (offer.goods[material] ?? 0) === (sale[material] ?? 0)),
  );
  const obstacle = offers.length === 0 ? t('sell.tooFew') : t('sell.exactly', { size: LOT_SIZE });
  return {
    materials: MATERIALS.filter(
      (material) =>
        SOLD_AT_MARKET.includes(material) || offers.some((offer) => offer.goods[material]),
    ),
    sale,
    setSale,
    total: sum(Object.values(sale)),
    points: LOT_POINTS,
    obstacle: chosen ? undefined : obstacle,
    action: chosen && { ...chosen.action, idPlayer: props.userId },
  };
}

export function useStartSale(props: HeliopolisPanelProps): Selling {
  const t = useText();
  const { reasonOf } = useOfferReader(t, props.state);
  const [offer] = only(offersIn(props), 'sellAtStart');
  const [sale, setSale] = useDraft<Sale>('sale', { WOOD: 0, PAPYRUS: 0, BRONZE: 0 });
  const total = sum(Object.values(sale));
  const isWhole = total > 0 && total % LOT_SIZE === 0;
  const obstacle =
    (offer ? reasonOf(offer.action) : t('start.impossible')) ??
    (isWhole ? undefined : t('start.missing', { count: LOT_SIZE - (total % LOT_SIZE) }));
  return {
    materials: SOLD_AT_START,
    sale,
    setSale,
    total,
    points: Math.floor(total / LOT_SIZE) * LOT_POINTS,
    obstacle,
    action:
      offer && obstacle === undefined
        ? { ...offer.action, idPlayer: props.userId, resourcesToSell: { ...offer.goods, ...sale } }
        : undefined,
  };
}

const sorted = (cards: readonly Id[]): string => JSON.stringify(cards.map(String).sort());
const godOf = (id: Id): string => findCard(id)?.god ?? '';

export const handByGod = (view: HeliopolisViewProps): Id[] =>
  myHand(view).sort((a, b) => godOf(a).localeCompare(godOf(b)));

export interface Offering {
  action: HeliopolisAction | undefined;
  /** Indexes in `handByGod`. */
  selected: number[];
  toggle: (index: number) => void;
  verdict: string;
}

export function useOffering(props: HeliopolisPanelProps): Offering {
  const t = useText();
  const sets = only(offersIn(props), 'sacrifice');
  const [selected, select] = useDraft<number[]>('cards', []);
  const selection = sorted(handByGod(props).filter((_id, index) => selected.includes(index)));
  const chosen = sets.find(({ action, cards }) => isAllowed(action) && sorted(cards) === selection);
  const verdict = chosen ? t('sacrifice.accepted') : t('sacrifice.notYet');
  return {
    selected,
    toggle: (index) => select(toggled(selected, index)),
    verdict: sets.length === 0 ? t('sacrifice.noSet') : verdict,
    action: chosen && { ...chosen.action, idPlayer: props.userId },
  };
}
