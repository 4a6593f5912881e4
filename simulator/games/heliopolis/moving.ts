import { CARDS } from '../../../src/catalogue/heliopolis/cards';
import { LONGEST_RIDE, REPLAY_IRON, STEPS } from '../../../src/catalogue/heliopolis/figures';
import type { Goods } from '../../../src/catalogue/heliopolis/goods';
import { say } from '../../../src/catalogue/heliopolis/phrases';
import { caseAfter, TRACK } from '../../../src/catalogue/heliopolis/track';
import { at, range } from '../../../src/catalogue/lists';
import type { Id } from '../../../src/protocol/action';
import type { HeliopolisAction } from '../../../src/protocol/heliopolis';
import { distinct, forbidden, ifAffordable } from './offers';
import type { Heliopolis, Offers, Player } from './state';
import { gain, pay, takeFrom } from './supply';
import { barrackOwner, noteTurn } from './turn';

function moveOffer(state: Heliopolis, player: Player, nbCases: number): HeliopolisAction {
  const caseNumber = caseAfter(player.caseNumber, nbCases);
  const type = at(TRACK, caseNumber);
  const owner = barrackOwner(state, caseNumber);
  return {
    class: 'model.actions.move.ActionMove',
    phrases: { name: say('offer.advance', { caseType: type }) },
    nbCases,
    caseNumber,
    caseTypes: [type],
    ...(owner && { barracksUserId: owner.userId }),
  };
}

function replayOffers({ turn }: Heliopolis, player: Player): HeliopolisAction[] {
  if (turn.hasPaidIron) return [];
  return [
    ifAffordable(
      player,
      { FER: REPLAY_IRON },
      {
        class: 'model.actions.move.ActionReplay',
        phrases: { name: say('offer.replay') },
        resourceType: 'FER',
        nbResources: REPLAY_IRON,
      },
    ),
  ];
}

function cardOffers({ turn }: Heliopolis, player: Player): HeliopolisAction[] {
  return distinct(player.hand)
    .filter((id) => CARDS[id].kind === 'action')
    .map((id) => {
      const offer = { class: 'model.actions.move.ActionPlayActionCard', card: { id } };
      return turn.hasPlayedCard
        ? forbidden(offer, say('reason.cardPlayed'))
        : ifAffordable(player, CARDS[id].cost, offer);
    });
}

export function playCard(draft: Heliopolis, player: Player, id: Id): undefined {
  const card = takeFrom(player.hand, id);
  const facts = CARDS[card];
  if (facts.kind !== 'action') throw new Error(`${card} is not an action card`);
  const { cost, gain: goods, opens = 'MAIN_STATE' } = facts;
  pay(player, cost);
  gain(draft, player, goods);
  draft.discard.push(card);
  draft.turn.hasPlayedCard = true;
  draft.phase = opens;
  noteTurn(draft, goods ? say('playsAndGains', { card, goods }) : say('plays', { card }), { card });
}

export function payForReplay(draft: Heliopolis, player: Player, price: Goods): undefined {
  pay(player, price);
  draft.turn.hasPaidIron = true;
  draft.turn.movesLeft += 1;
  noteTurn(draft, say('paysToReplay', { price }));
}

/** However a pawn is about to move, its replay can be paid for until it does. */
function movingOffers(distances: (player: Player) => number[]): Offers {
  return (state, player) => [
    ...distances(player).map((steps) => moveOffer(state, player, steps)),
    ...replayOffers(state, player),
  ];
}

const walkingOffers = movingOffers(() => STEPS);

export const mainOffers: Offers = (state, player) => [
  ...walkingOffers(state, player),
  ...cardOffers(state, player),
];

export const RIDES = range(LONGEST_RIDE).map((index) => index + 1);

export const horseOffers = movingOffers(() => RIDES);

/** The next case of each type, nearest first. The start is only ever reached on foot or on horseback. */
const TELEPORTS = TRACK.map((_type, from) => {
  const ahead = TRACK.map((_other, index) => at(TRACK, caseAfter(from, index + 1)));
  return distinct(ahead)
    .filter((type) => type !== 'START')
    .map((type) => ahead.indexOf(type) + 1);
});

export const teleportSteps = (player: Player): number[] => at(TELEPORTS, player.caseNumber);

export const teleportOffers = movingOffers(teleportSteps);
