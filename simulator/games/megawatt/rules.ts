import * as v from 'valibot';
import { sum } from '../../../src/catalogue/lists';
import { bestOutput } from '../../../src/catalogue/megawatt/fuel';
import { type MegawattMove, readMove } from '../../../src/catalogue/megawatt/moves';
import { OPTIONS } from '../../../src/catalogue/megawatt/options/schema';
import { phrasebook, say } from '../../../src/catalogue/megawatt/phrases';
import { plantOf } from '../../../src/catalogue/megawatt/plants';
import { unhandled } from '../../../src/catalogue/moves';
import { withDefaults } from '../../../src/catalogue/options';
import type { MegawattAction, MegawattPhase, MegawattState } from '../../../src/protocol/megawatt';
import { draftOf } from '../../engine/draft';
import type { Objection } from '../../engine/objection';
import { type Placing, rank } from '../../engine/ranking';
import type { Rules } from '../../engine/rules';
import { auctionPhase, bid, fold, pass } from './auction';
import { bot } from './bot';
import { build, buyHousePhase, stopBuilding } from './buyHouse';
import { buyFuel, buyResourcesPhase } from './buyResources';
import { consumptionPhase, power } from './consumption';
import { maxBid } from './maxBid';
import type { Phase } from './phase';
import { removePlantPhase, scrap } from './removePlant';
import { setUp } from './setUp';
import { type Megawatt, playerAt } from './state';
import { undo } from './undo';
import { view } from './view';

const PHASES: Record<MegawattPhase, Phase> = {
  AUCTION: auctionPhase,
  REMOVE_PLANT: removePlantPhase,
  BUY_RESOURCES: buyResourcesPhase,
  BUY_HOUSE: buyHousePhase,
  CONSUMPTION: consumptionPhase,
};

const BID_INPUTS = { auctionValue: v.pipe(v.number(), v.integer()) };

function apply(draft: Megawatt, seat: number, move: MegawattMove): Objection | undefined {
  switch (move.kind) {
    case 'open':
    case 'raise':
      return bid(draft, seat, move.plant, move.amount);
    case 'pass':
      return pass(draft, seat);
    case 'fold':
      return fold(draft, seat);
    case 'scrap':
      return scrap(draft, seat, move.plant);
    case 'buyFuel':
      return buyFuel(draft, seat, move.basket, move.price);
    case 'build':
      return build(draft, seat, move.cities, move.price);
    case 'stopBuilding':
      return stopBuilding(draft, seat);
    case 'power':
      return power(draft, seat, move.burnt, move.output);
    default:
      return unhandled(move);
  }
}

/** The cities that a seat's plants could power. Its fuel is left out: a round ends by burning it. */
function citiesInReach(state: Megawatt, seat: number): number {
  const { cities, plants } = playerAt(state, seat);
  return Math.min(cities.length, sum(plants.map((plant) => plantOf(plant).houses)));
}

function results(state: Megawatt): Placing[] | undefined {
  if (state.phase !== 'GAME_OVER') return undefined;
  return rank(
    state.players.map(({ userId, username, plants, fuel, cities, money }) => {
      const output = bestOutput(plants, fuel);
      const score = Math.min(cities.length, output);
      const breakdown = [
        { phrase: say('score.powered'), value: score },
        { phrase: say('score.money'), value: money },
        { phrase: say('score.connected'), value: cities.length },
        { phrase: say('score.output'), value: output },
      ];
      return { userId, username, score, breakdown, tieBreaks: [money, cities.length] };
    }),
  );
}

export const megawatt: Rules<Megawatt, MegawattAction, MegawattState> = {
  key: 'megawatt',
  version: 3,
  // Earlier versions have no options. The first one's French journal can still be read.
  upgrade: (state) => ({ ...(state as Megawatt), options: withDefaults(OPTIONS) }),
  phrasebook,
  setUp,
  offers(state, seat) {
    if (state.phase === 'GAME_OVER') return [];
    const phase = PHASES[state.phase];
    return phase.isAwaited(state, seat) ? phase.offers(state, seat) : [];
  },
  inputs: (offer) => (offer.auctionValue === undefined ? undefined : BID_INPUTS),
  play(state, seat, action) {
    const draft = draftOf(state);
    return apply(draft, seat, readMove(state.phase, action)) ?? draft;
  },
  view,
  round: (state) => state.round,
  points: citiesInReach,
  results,
  undo,
  order: maxBid,
  bot,
};
