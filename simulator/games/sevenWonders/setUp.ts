import { at } from '../../../src/catalogue/lists';
import { AGE_CARDS, BLACK_CARDS, GUILDS } from '../../../src/catalogue/sevenWonders/buildings';
import {
  AGES,
  LEADER_HAND_SIZE,
  STARTING_COINS,
} from '../../../src/catalogue/sevenWonders/effects';
import { LEADERS } from '../../../src/catalogue/sevenWonders/leaders';
import { WONDERS } from '../../../src/catalogue/sevenWonders/wonders';
import { pick, type Random, shuffled } from '../../engine/random';
import type { PlayerIdentity } from '../../engine/state';
import { removeOne, type SevenWonders } from './state';

function deckOf(age: number, seats: number, random: Random): string[] {
  const cards = at(AGE_CARDS, age - 1).flatMap((card) =>
    card.copies.filter((from) => from <= seats).map(() => card),
  );
  const guilds = age === AGES ? shuffled(random, GUILDS).slice(0, seats + 2) : [];
  const deck = [...cards, ...guilds, at(BLACK_CARDS, age - 1)].map((card) => card.id);
  // The black card takes another's place, so that hands keep seven cards and no resource is lost.
  const replaceable = cards.filter(({ color }) => color !== 'brown' && color !== 'grey');
  removeOne(deck, pick(random, replaceable).id);
  return shuffled(random, deck);
}

export function setUp(players: PlayerIdentity[], random: Random): SevenWonders {
  const wonders = shuffled(random, WONDERS);
  const leaderDeck = shuffled(random, LEADERS).map((leader) => leader.id);
  return {
    players: players.map((identity, seat) => ({
      ...identity,
      wonder: at(wonders, seat).id,
      stages: 0,
      coins: STARTING_COINS,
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
    decks: AGE_CARDS.map((_cards, index) => deckOf(index + 1, players.length, random)),
    leaderDeck,
    discard: [],
    spent: [],
    random,
    journal: [],
  };
}

export function drawLeaders(draft: SevenWonders): string[] {
  return draft.leaderDeck.splice(0, LEADER_HAND_SIZE);
}
