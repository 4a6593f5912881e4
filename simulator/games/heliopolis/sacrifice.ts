import { enumerate } from '../../../src/catalogue/french';
import { type CardId, cardName, CARDS } from '../../../src/catalogue/heliopolis/cards';
import {
  DIFFERENT_SYMBOLS,
  DIFFERENT_SYMBOLS_POINTS,
  FAVOURS,
  PANTHEON_POINTS,
  SAME_SYMBOLS,
  SAME_SYMBOLS_POINTS,
} from '../../../src/catalogue/heliopolis/figures';
import { describeGoods, GOD_NAMES, type Goods } from '../../../src/catalogue/heliopolis/goods';
import { type God, GODS } from '../../../src/protocol/heliopolis';
import { say } from '../../engine/journal';
import { distinct, PASS } from './offers';
import type { Phase } from './state';
import { gain, takeFrom } from './supply';
import { proceed, tell } from './turn';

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

export const sacrificePhase: Phase = {
  offers: (_state, { hand }) => [
    ...sacrificeSets(hand).map((cardIds) => ({
      class: 'model.actions.cases.ActionSacrifice',
      cardIds,
    })),
    PASS,
  ],

  play(draft, player, { cardIds = [] }) {
    const cards = cardIds.map((id) => takeFrom(player.hand, id));
    draft.discard.push(...cards);
    draft.turn.honoured = GODS.filter((god) => cards.some((id) => CARDS[id].god === god));
    draft.phase = 'CHOOSE_SACRIFICE_GAINS_STATE';
    tell(draft, say`sacrifie ${enumerate(cards.map(cardName))}`);
  },
};

function rewardOf(god: God | undefined, points: number | undefined): Goods {
  return { ...(god && FAVOURS[god]), POINTS: points };
}

export const sacrificeGainsPhase: Phase = {
  offers({ turn: { honoured = [] } }) {
    const isPantheon = honoured.length === DIFFERENT_SYMBOLS;
    const points = isPantheon ? DIFFERENT_SYMBOLS_POINTS : SAME_SYMBOLS_POINTS;
    const extra = isPantheon ? PANTHEON_POINTS : 0;
    return [
      {
        class: 'model.actions.actions.ActionSacrificePoints',
        name: `Gagner ${points} points`,
        points,
      },
      ...honoured.map((god) => ({
        class: 'model.actions.actions.ActionSacrificeFavour',
        name: `${GOD_NAMES[god]} : ${describeGoods(rewardOf(god, extra))}`,
        god,
        points: extra,
      })),
    ];
  },

  play(draft, player, { god, points }) {
    const reward = rewardOf(god, points);
    gain(draft, player, reward);
    tell(draft, say`reçoit des dieux ${describeGoods(reward)}`);
    proceed(draft);
  },
};
