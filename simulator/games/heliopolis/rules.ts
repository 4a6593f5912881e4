import * as v from 'valibot';
import { readMove } from '../../../src/catalogue/heliopolis/moves';
import { OPTIONS } from '../../../src/catalogue/heliopolis/options/schema';
import { phrasebook } from '../../../src/catalogue/heliopolis/phrases';
import { at } from '../../../src/catalogue/lists';
import { withDefaults } from '../../../src/catalogue/options';
import { kindOf } from '../../../src/protocol/action';
import type { HeliopolisAction, HeliopolisState } from '../../../src/protocol/heliopolis';
import { draftOf } from '../../engine/draft';
import type { Rules } from '../../engine/rules';
import { bot } from './bot/bot';
import { OFFERS } from './phases';
import { apply } from './play';
import { results, scoreOf } from './scoring';
import { search } from './search/search';
import { setUp } from './setUp';
import { currentPlayer, type Heliopolis } from './state';
import { undo } from './undo';
import { view } from './view';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const INPUTS: Record<string, v.ObjectEntries> = {
  ActionMarketBuy: { cardsIndex: v.array(count) },
  ActionUnlimitedDraw: { basket: v.optional(v.array(count)) },
  ActionStartSell: { resourcesToSell: v.record(v.string(), count) },
};

export const heliopolis: Rules<Heliopolis, HeliopolisAction, HeliopolisState> = {
  key: 'heliopolis',
  version: 3,
  // Earlier versions have no options. The first one's French journal can still be read.
  upgrade: (state) => ({ ...(state as Heliopolis), options: withDefaults(OPTIONS) }),
  phrasebook,
  setUp,
  offers: (state, seat) =>
    state.phase === 'GAME_OVER' || seat !== state.current
      ? []
      : OFFERS[state.phase](state, currentPlayer(state)),
  inputs: (offer) => INPUTS[kindOf(offer)],
  play(state, _seat, action) {
    const draft = draftOf(state);
    const objection = apply(draft, readMove(state.phase, action));
    if (objection) return objection;
    draft.scores = draft.players.map((player) => scoreOf(draft, player));
    return draft;
  },
  view,
  round: (state) => state.round,
  points: (state, seat) => scoreOf(state, at(state.players, seat)),
  results,
  undo,
  search,
  bot,
};
