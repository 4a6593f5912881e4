import { type CardId, CARDS } from '../../../src/catalogue/heliopolis/cards';
import {
  DIFFERENT_SYMBOLS,
  DIFFERENT_SYMBOLS_POINTS,
  FAVOURS,
  PANTHEON_POINTS,
  SAME_SYMBOLS,
  SAME_SYMBOLS_POINTS,
} from '../../../src/catalogue/heliopolis/figures';
import type { Goods } from '../../../src/catalogue/heliopolis/goods';
import { say } from '../../../src/catalogue/heliopolis/phrases';
import type { Id } from '../../../src/protocol/action';
import { type God, GODS, type HeliopolisAction } from '../../../src/protocol/heliopolis';
import { distinct, PASS } from './offers';
import type { Heliopolis, Offers, Player } from './state';
import { gain, takeFrom } from './supply';
import { noteTurn, proceed } from './turn';

/** The different sets of `size` cards in a sorted list, where a card may be there several times. */
function choose(cards: CardId[], size: number): CardId[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card, index) =>
    card === cards[index - 1]
      ? []
      : choose(cards.slice(index + 1), size - 1).map((rest) => [card, ...rest]),
  );
}

function sacrificeSets(hand: CardId[]): CardId[][] {
  const byGod = GODS.map((god) => hand.filter((id) => CARDS[id].god === god).sort());
  const oneOfEach = byGod.reduce<CardId[][]>(
    (sets, cards) => sets.flatMap((set) => distinct(cards).map((card) => [...set, card].sort())),
    [[]],
  );
  return [...byGod.flatMap((cards) => choose(cards, SAME_SYMBOLS)), ...oneOfEach];
}

export function sacrificeOf(cardIds: CardId[]): HeliopolisAction {
  return { class: 'model.actions.cases.ActionSacrifice', cardIds };
}

export const sacrificeOffers: Offers = (_state, { hand }) => [
  ...sacrificeSets(hand).map(sacrificeOf),
  PASS,
];

export function sacrifice(draft: Heliopolis, player: Player, ids: Id[]): undefined {
  const cards = ids.map((id) => takeFrom(player.hand, id));
  draft.discard.push(...cards);
  draft.turn.honoured = GODS.filter((god) => cards.some((id) => CARDS[id].god === god));
  draft.phase = 'CHOOSE_SACRIFICE_GAINS_STATE';
  noteTurn(draft, say('sacrifices', { cards }));
}

export function rewardOf(god: God, points: number): Goods {
  return { ...FAVOURS[god], POINTS: points };
}

export const rewardOffers: Offers = ({ turn: { honoured = [] } }) => {
  const isPantheon = honoured.length === DIFFERENT_SYMBOLS;
  const points = isPantheon ? DIFFERENT_SYMBOLS_POINTS : SAME_SYMBOLS_POINTS;
  const extra = isPantheon ? PANTHEON_POINTS : 0;
  return [
    {
      class: 'model.actions.actions.ActionSacrificePoints',
      phrases: { name: say('offer.gain', { goods: { POINTS: points } }) },
      points,
    },
    ...honoured.map((god) => ({
      class: 'model.actions.actions.ActionSacrificeFavour',
      phrases: { name: say('offer.favour', { god, goods: rewardOf(god, extra) }) },
      god,
      points: extra,
    })),
  ];
};

export function reward(draft: Heliopolis, player: Player, goods: Goods): undefined {
  gain(draft, player, goods);
  noteTurn(draft, say('isRewarded', { goods }));
  proceed(draft);
}
