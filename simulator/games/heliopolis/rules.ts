import * as v from 'valibot';
import { kindOf } from '../../../src/protocol/action';
import type {
  HeliopolisAction,
  HeliopolisPhase,
  HeliopolisState,
} from '../../../src/protocol/heliopolis';
import { draftOf } from '../kit/draft';
import { say } from '../kit/journal';
import type { Rules } from '../kit/rules';
import { bot } from './bot/bot';
import { barrackPhase, constructionPhase } from './building';
import { faithPhase, productionPhase, rubyPhase, theftPhase } from './gathering';
import { horsePhase, mainPhase, teleportPhase } from './moving';
import { PASS } from './offers';
import { sacrificeGainsPhase, sacrificePhase } from './sacrifice';
import { results } from './scoring';
import { setUp } from './setUp';
import { currentPlayer, type Heliopolis, type Phase } from './state';
import { marketPhase, pickPhase, startPhase } from './trading';
import { proceed, tell } from './turn';
import { view } from './view';

const PHASES: Record<HeliopolisPhase, Phase> = {
  MAIN_STATE: mainPhase,
  FAITH_STATE: faithPhase,
  PRODUCTION_STATE: productionPhase,
  THEFT_STATE: theftPhase,
  TELEPORT_STATE: teleportPhase,
  RUBY_STATE: rubyPhase,
  HORSE_BACK_RIDING_STATE: horsePhase,
  CHOOSE_SACRIFICE_GAINS_STATE: sacrificeGainsPhase,
  CONSTRUCTION_STATE: constructionPhase,
  MARKET_STATE: marketPhase,
  BARRACK_STATE: barrackPhase,
  PICK_FROM_RIVER: pickPhase,
  SACRIFICE_STATE: sacrificePhase,
  START_STATE: startPhase,
};

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const INPUTS: Record<string, v.ObjectEntries> = {
  ActionMarketBuy: { cardsIndex: v.array(count) },
  ActionStartSell: { resourcesToSell: v.record(v.string(), count) },
};

export const heliopolis: Rules<Heliopolis, HeliopolisAction, HeliopolisState> = {
  key: 'heliopolis',
  version: 1,
  setUp,
  offers: (state, seat) =>
    state.phase === 'GAME_OVER' || seat !== state.current
      ? []
      : PHASES[state.phase].offers(state, currentPlayer(state)),
  inputs: (offer) => INPUTS[kindOf(offer)],
  play(state, _seat, action) {
    if (state.phase === 'GAME_OVER') throw new Error('nothing is offered once the game is over');
    const phase = PHASES[state.phase];
    const refusal = phase.judge?.(state, currentPlayer(state), action);
    if (refusal) return refusal;
    const draft = draftOf(state);
    if (action.class === PASS.class) {
      tell(draft, say`passe`);
      proceed(draft);
    } else {
      phase.play(draft, currentPlayer(draft), action);
    }
    return draft;
  },
  view,
  round: (state) => state.round,
  results,
  bot,
};
