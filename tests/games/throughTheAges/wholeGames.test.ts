import { clone } from '../../../simulator/engine/draft';
import {
  createRandom,
  nextFraction,
  pick,
  type Random,
  shuffled,
} from '../../../simulator/engine/random';
import { throughTheAges } from '../../../simulator/games/throughTheAges/rules';
import type { Ages } from '../../../simulator/games/throughTheAges/state';
import { cardOf } from '../../../src/catalogue/throughTheAges/cards';
import { isAllowed } from '../../../src/protocol/action';
import { describeWholeGames } from '../../support/botGames';
import { checkOwnOffersOnly, checkSameView } from '../../support/secrets';
import { checkLaws } from './laws';

const fitsEventDeck = (card: string) => ['event', 'territory'].includes(cardOf(card).kind);

/** Swaps unseen cards of the same age about, and the places of the events that wait. */
function redeal(state: Ages, seat: number | null, random: Random): Ages {
  const copy = { ...clone(state), random: createRandom(`${nextFraction(random)}`) };
  const foreseen = copy.turn.seesEvent && copy.active === seat ? copy.currentEvents.splice(-1) : [];
  const piles = [
    copy.militaryDeck,
    copy.discards,
    copy.boxed,
    ...copy.players
      .filter((_player, other) => other !== seat)
      .map(({ militaryHand }) => militaryHand),
  ];
  // The highest bidder has shown that their hand can back the bid, so it keeps its bonus cards.
  const { step, seat: asked } = copy.tasks[0] ?? {};
  const pledged = copy.players[step?.kind === 'colonise' ? asked : step?.leader]?.militaryHand;
  const isPledged = ({ holder, key }) => holder === pledged && cardOf(holder[key]).kind === 'bonus';
  const slots = [
    ...piles.flatMap((pile) => pile.map((_card, key) => ({ holder: pile, key }))),
    ...[...copy.currentEvents, ...copy.futureEvents]
      .filter(({ by }) => by !== seat)
      .map((holder) => ({ holder, key: 'card' })),
  ].filter((slot) => !isPledged(slot));
  for (const level of [0, 1, 2, 3]) {
    const ofAge = slots.filter(({ holder, key }) => cardOf(holder[key]).level === level);
    for (const one of ofAge) {
      const other = pick(random, ofAge);
      const cards = [one.holder[one.key], other.holder[other.key]];
      if ((one.key === 'card' || other.key === 'card') && !cards.every(fitsEventDeck)) continue;
      [other.holder[other.key], one.holder[one.key]] = cards;
    }
  }
  copy.currentEvents = [
    ...shuffled(random, copy.currentEvents).sort(
      (a, b) => cardOf(b.card).level - cardOf(a.card).level,
    ),
    ...foreseen,
  ];
  copy.civilDeck = shuffled(random, copy.civilDeck);
  return copy;
}

const disguises = createRandom('disguises');
/** Resigning as often as anything else would end every random game in its third round. */
const RESIGNING = 0.03;

describeWholeGames(throughTheAges, {
  roundCap: 45,
  checkLaws,
  redeal,

  checkSecrets(state, viewer, sent) {
    checkSameView(throughTheAges, state, redeal(state, viewer, disguises), viewer);
    checkOwnOffersOnly(state, viewer, sent);
  },

  fillAtRandom(offer, sent, userId, random) {
    const { move } = offer;
    if (move?.kind === 'discard')
      return {
        ...offer,
        cardIds: shuffled(random, sent.board!.secrets!.hand).slice(0, move.count),
      };
    if (move?.kind !== 'resign' || nextFraction(random) < RESIGNING) return offer;
    return pick(
      random,
      sent.actions![userId].filter((other) => isAllowed(other) && other.move?.kind !== 'resign'),
    );
  },
});
