import * as v from 'valibot';
import { kindOf } from '../../../src/protocol/action';
import type { HeliopolisAction, HeliopolisState } from '../../../src/protocol/heliopolis';
import { draftOf } from '../../engine/draft';
import { say } from '../../engine/journal';
import { phrasebook } from '../../../src/catalogue/tablePhrases';
import type { Rules } from '../../engine/rules';
import { bot } from './bot/bot';
import { PASS } from './offers';
import { PHASES } from './phases';
import { results, scoreOf } from './scoring';
import { setUp } from './setUp';
import { currentPlayer, type Heliopolis } from './state';
import { proceed, tell } from './turn';
import { view } from './view';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const INPUTS: Record<string, v.ObjectEntries> = {
  ActionMarketBuy: { cardsIndex: v.array(count) },
  ActionUnlimitedDraw: { basket: v.optional(v.array(count)) },
  ActionStartSell: { resourcesToSell: v.record(v.string(), count) },
};

export const heliopolis: Rules<Heliopolis, HeliopolisAction, HeliopolisState> = {
  key: 'heliopolis',
  version: 1,
  phrasebook,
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
    draft.scores = draft.players.map((player) => scoreOf(draft, player));
    return draft;
  },
  view,
  round: (state) => state.round,
  results,
  bot,
};
