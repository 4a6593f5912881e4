import { sevenWonders } from '../../../simulator/games/sevenWonders/rules';
import type { Player, SevenWonders } from '../../../simulator/games/sevenWonders/state';
import { placeOf } from '../../../src/catalogue/sevenWonders/city';
import { scoreOf } from '../../../src/catalogue/sevenWonders/score';
import { type CardUse, cardUseOf, subjectOf } from '../../../src/protocol/sevenWonders';
import { movesOf } from '../../support/moves';

export const { newGame, play, attempt, offersOf, logOf, choiceOf } = movesOf(sevenWonders);

/** Three Rhodes A cities in the first turn. Seat 1 is seat 0's left neighbour, seat 2 its right. */
export function table(cities: Partial<Player>[], changes: Partial<SevenWonders> = {}) {
  const game = newGame(3);
  const players = game.players.map((player, seat) => ({
    ...player,
    wonder: 'rhodes',
    face: 'A',
    hand: ['autel', 'theatre'],
    leaderHand: ['sappho'],
    ...cities[seat],
  }));
  return { ...game, step: 'turn', age: 1, turn: 1, players, ...changes } as SevenWonders;
}

export const about =
  (id: string, use: CardUse = 'play') =>
  (offer) =>
    subjectOf(offer)?.idname === id && cardUseOf(offer) === use;

export const offersFor = (state: SevenWonders, seat: number, id: string, use?: CardUse) =>
  offersOf(state, seat).filter(about(id, use));

/** Each way to pay: a free-build reason, or coins to the left, to the right and to the bank. */
export const waysFor = (...offer: Parameters<typeof offersFor>) =>
  offersFor(...offer)
    .filter(({ ok }) => ok)
    .map(
      ({ reasonForFree, payMoney: pay }) =>
        reasonForFree ?? [pay!.nbCoinLeft, pay!.nbCoinRight, pay!.nbCoinBank],
    );

/** Plays a simultaneous step. A seat without a pick discards its first card, for 3 coins. */
export const turn = (state: SevenWonders, ...picks) =>
  state.players.reduce(
    (next, _player, seat) =>
      play(next, seat, picks[seat] ?? ((offer) => cardUseOf(offer) === 'discard')),
    state,
  );

export const scoreAt = (state: SevenWonders, seat = 0) => scoreOf(placeOf(state.players, seat));
export const phaseAt = (state: SevenWonders, seat = 0) => sevenWonders.view(state, seat).state;
export const coinsOf = (state: SevenWonders) => state.players.map((player) => player.coins);
