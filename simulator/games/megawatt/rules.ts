import * as v from 'valibot';
import { bestOutput } from '../../../src/catalogue/megawatt/fuel';
import type { MegawattAction, MegawattPhase, MegawattState } from '../../../src/protocol/megawatt';
import type { Result } from '../../../src/protocol/state';
import { draftOf } from '../../engine/draft';
import { rank } from '../../engine/ranking';
import type { Rules } from '../../engine/rules';
import { auctionPhase } from './auction';
import { bot } from './bot';
import { buyHousePhase } from './buyHouse';
import { buyResourcesPhase } from './buyResources';
import { consumptionPhase } from './consumption';
import type { Phase } from './phase';
import { removePlantPhase } from './removePlant';
import { setUp } from './setUp';
import type { Megawatt } from './state';
import { view } from './view';

const PHASES: Record<MegawattPhase, Phase> = {
  AUCTION: auctionPhase,
  REMOVE_PLANT: removePlantPhase,
  BUY_RESOURCES: buyResourcesPhase,
  BUY_HOUSE: buyHousePhase,
  CONSUMPTION: consumptionPhase,
};

const BID_INPUTS = { auctionValue: v.pipe(v.number(), v.integer()) };

function results(state: Megawatt): Result[] | undefined {
  if (state.phase !== 'GAME_OVER') return undefined;
  return rank(
    state.players.map(({ userId, username, plants, fuel, cities, money }) => {
      const score = Math.min(cities.length, bestOutput(plants, fuel));
      const breakdown = [
        { label: 'Villes alimentées', value: score },
        { label: 'Elektro', value: money },
        { label: 'Villes reliées', value: cities.length },
      ];
      return { userId, username, score, breakdown, tieBreaks: [money, cities.length] };
    }),
  );
}

export const megawatt: Rules<Megawatt, MegawattAction, MegawattState> = {
  key: 'megawatt',
  version: 1,
  setUp,
  offers(state, seat) {
    if (state.phase === 'GAME_OVER') return [];
    const phase = PHASES[state.phase];
    return phase.isAwaited(state, seat) ? phase.offers(state, seat) : [];
  },
  inputs: (offer) => (offer.auctionValue === undefined ? undefined : BID_INPUTS),
  play(state, seat, action) {
    if (state.phase === 'GAME_OVER') throw new Error('nothing is offered once the game is over');
    const draft = draftOf(state);
    return PHASES[state.phase].play(draft, seat, action) ?? draft;
  },
  view,
  round: (state) => state.round,
  results,
  bot,
};
