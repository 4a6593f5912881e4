import { maxBy, sum } from '../../../src/catalogue/lists';
import { cardOf } from '../../../src/catalogue/sevenWonders/cards';
import {
  coinsFrom,
  effectsOf,
  nextStageOf,
  type Place,
  placeOf,
  shieldsOf,
} from '../../../src/catalogue/sevenWonders/city';
import {
  AGES,
  DISCARD_COINS,
  type Effect,
  TURNS,
  victoryPoints,
} from '../../../src/catalogue/sevenWonders/effects';
import {
  readOffers,
  type SevenWondersMove,
  totalOf,
} from '../../../src/catalogue/sevenWonders/moves';
import { scoreOf, totalScore } from '../../../src/catalogue/sevenWonders/score';
import { isAllowed } from '../../../src/protocol/action';
import type {
  Building,
  City,
  SevenWondersAction,
  SevenWondersState,
} from '../../../src/protocol/sevenWonders';
import { actionsOf } from '../../../src/protocol/state';
import { nextFraction, type Random } from '../../engine/random';

interface Outlook {
  place: Place;
  age: number;
  /** The share of the game that is still to be played. */
  future: number;
  score: number;
}

/** A coin scores a third of a point, and early on it also buys things. */
function coinWorth({ place, future }: Outlook): number {
  return 1 / 3 + future * (place.city.coins < 4 ? 0.5 : 0.1);
}

function productionWorth({ place, future }: Outlook, units: NonNullable<Effect['makes']>): number {
  const made = effectsOf(place.city).flatMap(({ makes = [] }) => makes.flat());
  const scarcity = (resource: string): number =>
    1 / (1 + made.filter((other) => other === resource).length) ** 1.5;
  return (
    4 *
    future *
    sum(units.map((options) => Math.max(...options.map(scarcity)) + 0.2 * (options.length - 1)))
  );
}

function shieldsWorth({ place, age, future }: Outlook, shields: number): number {
  const own = shieldsOf(place.city);
  const stake = (victoryPoints(Math.max(age, 1)) + 1) / 2;
  const swings = [place.left, place.right].map((rival) => {
    const lead = own - shieldsOf(rival);
    return Math.sign(lead + shields) - Math.sign(lead);
  });
  return 0.7 * stake * sum(swings) + future * shields;
}

/** What an effect should bring beyond the points that it scores today. */
function promiseOf(outlook: Outlook, effect: Effect): number {
  const { makes, shields, science, discount, per, perSet, rebate, bonusOn, power } = effect;
  const lasting =
    (science ? 3 : 0) +
    (discount ? 2.5 : 0) +
    (per?.points ?? 0) * 3 +
    ((perSet ?? rebate ?? bonusOn) ? 4 : 0);
  return (
    outlook.future * lasting +
    (power ? 2 + 3 * outlook.future : 0) +
    (makes ? productionWorth(outlook, makes) : 0) +
    (shields ? shieldsWorth(outlook, shields) : 0)
  );
}

function gainOf(outlook: Outlook, changes: Partial<City>, effect: Effect = {}): number {
  const after = { ...outlook.place, city: { ...outlook.place.city, ...changes } };
  const points = totalScore(scoreOf(after)) - outlook.score;
  return points + coinsFrom(after, effect) * coinWorth(outlook) + promiseOf(outlook, effect);
}

function worthOfPlaying(outlook: Outlook, { idname }: Building): number {
  const { id, color, effect } = cardOf(String(idname));
  const pile = color === 'leader' ? 'leaders' : 'cards';
  return gainOf(outlook, { [pile]: [...outlook.place.city[pile], id] }, effect);
}

function worthOfBurying(outlook: Outlook, { idname }: Building): number {
  const { city } = outlook.place;
  const { id, effect } = cardOf(String(idname));
  const leaders = city.leaders.filter((other) => other !== id);
  return gainOf(outlook, { leaders, buried: [...city.buried, id] }) - promiseOf(outlook, effect);
}

function worthOf(outlook: Outlook, move: SevenWondersMove): number {
  const { city } = outlook.place;
  const coin = coinWorth(outlook);
  switch (move.kind) {
    case 'keep':
      return worthOfPlaying(outlook, move.card);
    case 'play':
      return worthOfPlaying(outlook, move.card) - totalOf(move.payment) * coin;
    case 'stage': {
      const gain = gainOf(outlook, { stages: city.stages + 1 }, nextStageOf(city)?.effect);
      return gain - totalOf(move.payment) * coin;
    }
    case 'discard':
      return DISCARD_COINS * coin;
    case 'bury':
      return worthOfBurying(outlook, move.card);
    case 'loseCoins':
      return -move.debt - move.gold * coin;
    case 'chooseFace':
    case 'pass':
      return 0;
  }
}

/** Takes the offer that adds most to its score, with an estimate of what pays off later. */
export function bot(state: SevenWondersState, userId: string, random: Random): SevenWondersAction {
  if (!state.board) throw new Error('the bot needs the board');
  const { cities, age, turn } = state.board;
  const place = placeOf(
    cities,
    cities.findIndex((city) => city.userId === userId),
  );
  const played = Math.max(0, (age - 1) * TURNS + turn);
  const outlook = {
    place,
    age,
    future: 1 - played / (AGES * TURNS),
    score: totalScore(scoreOf(place)),
  };
  const choice = maxBy(
    readOffers(state.state, actionsOf(state, userId).filter(isAllowed)),
    // The noise breaks ties, such as the choice of a face.
    (move) => worthOf(outlook, move) + nextFraction(random) / 10,
  );
  if (!choice) throw new Error('the bot was asked to play without an offer');
  return choice.action;
}
