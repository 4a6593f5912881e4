import * as v from 'valibot';
import { sum } from '../../../src/catalogue/lists';
import { bestOutput } from '../../../src/catalogue/megawatt/fuel';
import { readMove } from '../../../src/catalogue/megawatt/moves';
import { OPTIONS } from '../../../src/catalogue/megawatt/options/schema';
import { phrasebook, say } from '../../../src/catalogue/megawatt/phrases';
import { plantOf } from '../../../src/catalogue/megawatt/plants';
import { withDefaults } from '../../../src/catalogue/options';
import type { MegawattAction, MegawattState } from '../../../src/protocol/megawatt';
import { draftOf } from '../../engine/draft';
import { type Placing, rank } from '../../engine/ranking';
import type { Rules } from '../../engine/rules';
import { bot } from './bot';
import { maxBid } from './maxBid';
import { apply, PHASES } from './play';
import { search } from './search/search';
import { setUp } from './setUp';
import { type Megawatt, playerAt } from './state';
import { undo } from './undo';
import { view } from './view';

const BID_INPUTS = { auctionValue: v.pipe(v.number(), v.integer()) };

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
  search,
  bot,
};
