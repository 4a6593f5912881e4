import { journalFor } from '../../../simulator/engine/journal';
import { matchOf, startMatch } from '../../../simulator/engine/match';
import { layDown } from '../../../simulator/games/terraforming/playCard';
import { terraforming } from '../../../simulator/games/terraforming/rules';
import type { Terraforming } from '../../../simulator/games/terraforming/state';
import { recordedPlayers } from '../../../simulator/recordings/botGame';
import { cardOf } from '../../../src/catalogue/terraforming/cards';
import { cellIdOf } from '../../../src/catalogue/terraforming/maps';
import { isAllowed, kindOf } from '../../../src/protocol/action';
import { movesOf } from '../../support/moves';

export const { newGame, play, attempt } = movesOf(terraforming);

export const gameWith = (options, seats = 2, seed = 'test'): Terraforming =>
  startMatch(terraforming, recordedPlayers(terraforming, seats), seed, { options }).game;

/** A seat's position. `played` maps a card to the resources on it; the corporation comes first. */
function seatUp(player, { played = {}, stock, production, ...rest }) {
  Object.assign(player, { choosing: undefined, corporations: [], preludes: [], drafted: [] }, rest);
  Object.assign(player.stock, { money: 100 }, stock);
  Object.assign(player.production, production);
  const cards = Object.keys(played);
  // Robinson Industries has no tag and no lasting rule.
  if (!cards[0] || cardOf(cards[0]).kind !== 'corporation') cards.unshift('robinson-industries');
  for (const id of cards) {
    layDown(player, cardOf(id));
    if (played[id]) player.played.at(-1).resources = played[id];
  }
}

/** A game at seat 0's turn, with 100 M€ each unless said otherwise. */
export function position(
  seats: object[],
  { parameters, options, solo, ...table } = {},
): Terraforming {
  const state = gameWith(options, solo ? 1 : Math.max(2, seats.length));
  state.players.forEach((player, seat) => seatUp(player, seats[seat] ?? {}));
  Object.assign(state.parameters, parameters);
  const held = state.players.flatMap(({ hand, played }) => [
    ...hand,
    ...played.map(({ id }) => id),
  ]);
  const deck = state.deck.filter((id) => !held.includes(id));
  return Object.assign(state, { stage: 'actions', first: 0, active: 0, deck }, table);
}

/** As the engine words them, without the ids that it adds. */
export const offers = (state, seat = 0) =>
  matchOf(terraforming, state).turns[seat].offers.map(({ offerId, userId, ...offer }) => offer);
export const journal = (state, viewerId?) => journalFor(terraforming.phrasebook, state, viewerId);
export const phase = (state, seat = 0) => terraforming.view(state, seat).state;
export const me = (state) => state.players[0];
export const resourcesOn = (state, id, seat = 0) =>
  state.players[seat].played.find((card) => card.id === id).resources;

export const card = (id) => (offer) => kindOf(offer) === 'ActionCard' && offer.cardId === id;
export const action = (id) => (offer) =>
  kindOf(offer) === 'ActionActivateCard' && offer.cardId === id;
export const project = (id) => (offer) => offer.actionNames === id;
export const cell = (id) => (offer) => cellIdOf(offer) === id;
export const allows = (state, pick) => isAllowed(offers(state).find(pick)!);

/** Seat 0 makes these moves in a row. */
export const moves = (state, ...picks): Terraforming =>
  picks.reduce((current, pick) => play(current, 0, pick), state);

/** Takes the first option of every question, which for a payment is the one in M€. */
export function answerAll(state): Terraforming {
  const [task] = state.tasks;
  return task ? answerAll(play(state, task.seat, isAllowed)) : state;
}

/** Everyone passes, up to the next research or the last greeneries. */
export function passAll(state): Terraforming {
  return state.stage === 'actions' ? passAll(play(state, state.active, 'ActionPass')) : state;
}

export const MAXED = { temperature: 8, oxygen: 14, oceans: 9 };
/** Each seat's score, or one line of it, if the game ended now. */
export const scores = (state, line?) =>
  state.players.map(({ userId }) => {
    const result = terraforming
      .results({ ...state, stage: 'over' })!
      .find((one) => one.userId === userId)!;
    return line
      ? result.breakdown!.find(({ phrase }) => phrase.key === `score.${line}`)!.value
      : result.score;
  });
/** The ways in which seat 0 is offered to pay. */
export const mixes = (state) =>
  offers(state)
    .filter(({ cancel }) => !cancel)
    .map(({ class: _, ...mix }) => mix);
/** Seat 0 plays one card, taking the first option of every question. */
export const playing = (id, seat = {}, table = {}, ...others) =>
  answerAll(moves(position([{ hand: [id], ...seat }, ...others], table), card(id)));
export const canPlay = (id, seat = {}, table = {}, ...others) =>
  allows(position([{ hand: [id], ...seat }, ...others], table), card(id));
