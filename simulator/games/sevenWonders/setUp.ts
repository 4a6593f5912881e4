import { at } from '../../../src/catalogue/lists';
import { withDefaults } from '../../../src/catalogue/options';
import {
  AGE_CARDS,
  BASE_GUILDS,
  BLACK_CARDS,
  GUILDS,
} from '../../../src/catalogue/sevenWonders/buildings';
import { AGES, STARTING_COINS } from '../../../src/catalogue/sevenWonders/effects';
import { LEADERS } from '../../../src/catalogue/sevenWonders/leaders';
import { OPTIONS } from '../../../src/catalogue/sevenWonders/options/schema';
import { BASE_WONDERS, WONDERS } from '../../../src/catalogue/sevenWonders/wonders';
import type { TableOptions } from '../../../src/protocol/options';
import { pick, type Random, shuffled } from '../../engine/random';
import type { PlayerIdentity } from '../../engine/state';
import { revealFaces } from './flow';
import { removeOne, type SevenWonders } from './state';

export function deckOf(age: number, seats: number, hasLeaders: boolean, random: Random): string[] {
  const cards = at(AGE_CARDS, age - 1).flatMap((card) =>
    card.copies.filter((from) => from <= seats).map(() => card),
  );
  const pool = hasLeaders ? GUILDS : BASE_GUILDS;
  const guilds = age === AGES ? shuffled(random, pool).slice(0, seats + 2) : [];
  const deck = [...cards, ...guilds, at(BLACK_CARDS, age - 1)].map((card) => card.id);
  // The black card takes another's place, so that hands keep seven cards and no resource is lost.
  const replaceable = cards.filter(({ color }) => color !== 'brown' && color !== 'grey');
  removeOne(deck, pick(random, replaceable).id);
  return shuffled(random, deck);
}

export function setUp(
  players: PlayerIdentity[],
  random: Random,
  given?: TableOptions,
): SevenWonders {
  const options = withDefaults(OPTIONS, given);
  const { leaders, sides } = options;
  const wonders = shuffled(random, leaders ? WONDERS : BASE_WONDERS);
  const leaderDeck = leaders ? shuffled(random, LEADERS).map((leader) => leader.id) : [];
  const state: SevenWonders = {
    players: players.map((identity, seat) => ({
      ...identity,
      wonder: at(wonders, seat).id,
      stages: 0,
      coins: STARTING_COINS[leaders ? 'withLeaders' : 'withoutLeaders'],
      debt: 0,
      cards: [],
      leaders: [],
      buried: [],
      tokens: [],
      hand: [],
      leaderHand: [],
      freeBuildsUsed: [],
    })),
    step: 'faces',
    age: 0,
    turn: 0,
    tasks: [],
    decks: AGE_CARDS.map((_cards, index) => deckOf(index + 1, players.length, leaders, random)),
    leaderDeck,
    discard: [],
    spent: [],
    options,
    random,
    journal: [],
  };
  if (sides !== 'chosen') revealFaces(state, sides);
  return state;
}
