import { CARDS } from '../../../src/catalogue/heliopolis/cards';
import { LONGEST_RIDE, REPLAY_IRON, STEPS } from '../../../src/catalogue/heliopolis/figures';
import { describeGoods } from '../../../src/catalogue/heliopolis/goods';
import { CASE_NAMES, caseAfter, TRACK } from '../../../src/catalogue/heliopolis/track';
import { at, range } from '../../../src/catalogue/lists';
import { kindOf } from '../../../src/protocol/action';
import { cardOf, type HeliopolisAction } from '../../../src/protocol/heliopolis';
import { say } from '../../engine/journal';
import { distinct, forbidden, ifAffordable } from './offers';
import type { Heliopolis, Phase, Player } from './state';
import { gain, pay, takeFrom } from './supply';
import { advance, barrackOwner, tell } from './turn';

const REPLAY_COST = { FER: REPLAY_IRON };

function moveOffer(state: Heliopolis, player: Player, nbCases: number): HeliopolisAction {
  const caseNumber = caseAfter(player.caseNumber, nbCases);
  const type = at(TRACK, caseNumber);
  const owner = barrackOwner(state, caseNumber);
  return {
    class: 'model.actions.move.ActionMove',
    name: CASE_NAMES[type],
    nbCases,
    caseNumber,
    caseTypes: [type],
    ...(owner && { barracksUserId: owner.userId }),
  };
}

function replayOffers({ turn }: Heliopolis, player: Player): HeliopolisAction[] {
  if (turn.hasPaidIron) return [];
  return [
    {
      class: 'model.actions.move.ActionReplay',
      name: 'Rejouer après ce déplacement',
      resourceType: 'FER',
      nbResources: REPLAY_IRON,
      ...ifAffordable(player, REPLAY_COST),
    },
  ];
}

function cardOffers({ turn }: Heliopolis, player: Player): HeliopolisAction[] {
  return distinct(player.hand)
    .filter((id) => CARDS[id].kind === 'action')
    .map((id) => ({
      class: 'model.actions.move.ActionPlayActionCard',
      card: { id },
      ...(turn.hasPlayedCard
        ? forbidden('Une carte par déplacement')
        : ifAffordable(player, CARDS[id].cost)),
    }));
}

function playCard(draft: Heliopolis, player: Player, action: HeliopolisAction): void {
  const id = takeFrom(player.hand, cardOf(action));
  const card = CARDS[id];
  if (card.kind !== 'action') throw new Error(`${id} is not an action card`);
  pay(player, card.cost);
  gain(draft, player, card.gain);
  draft.discard.push(id);
  draft.turn.hasPlayedCard = true;
  draft.phase = card.opens ?? 'MAIN_STATE';
  const sentence = card.gain
    ? say`joue ${card.name} et gagne ${describeGoods(card.gain)}`
    : say`joue ${card.name}`;
  tell(draft, sentence, { card: id });
}

function payForReplay(draft: Heliopolis, player: Player): void {
  pay(player, REPLAY_COST);
  draft.turn.hasPaidIron = true;
  draft.turn.movesLeft += 1;
  tell(draft, say`paie ${describeGoods(REPLAY_COST)} pour rejouer`);
}

/** However a pawn is about to move, its replay can be paid for until it does. */
function movingPhase(distances: (player: Player) => number[]): Phase {
  return {
    offers: (state, player) => [
      ...distances(player).map((steps) => moveOffer(state, player, steps)),
      ...replayOffers(state, player),
    ],
    play: (draft, player, { nbCases }) =>
      nbCases === undefined ? payForReplay(draft, player) : advance(draft, player, nbCases),
  };
}

const walkingPhase = movingPhase(() => STEPS);

export const mainPhase: Phase = {
  offers: (state, player) => [...walkingPhase.offers(state, player), ...cardOffers(state, player)],
  play: (draft, player, action) =>
    kindOf(action) === 'ActionPlayActionCard'
      ? playCard(draft, player, action)
      : walkingPhase.play(draft, player, action),
};

export const horsePhase = movingPhase(() => range(LONGEST_RIDE).map((index) => index + 1));

/** The next case of each type, nearest first. The start is only ever reached on foot or on horseback. */
export const teleportPhase = movingPhase((player) => {
  const ahead = range(TRACK.length).map((index) =>
    at(TRACK, caseAfter(player.caseNumber, index + 1)),
  );
  return distinct(ahead)
    .filter((type) => type !== 'START')
    .map((type) => ahead.indexOf(type) + 1);
});
