import * as v from 'valibot';
import { occurrences } from '../../../src/catalogue/lists';
import { phrasebook, say } from '../../../src/catalogue/throughTheAges/phrases';
import type { AgesAction, AgesState } from '../../../src/protocol/throughTheAges';
import { draftOf } from '../../engine/draft';
import { type Objection, objection } from '../../engine/objection';
import type { Rules } from '../../engine/rules';
import { bot } from './bot/bot';
import { choose } from './interpreter';
import type { Option } from './moves/option';
import { offers, optionIn } from './offers';
import { results } from './score';
import { search } from './search/search';
import { setUp } from './setUp';
import { type Ages, playerAt } from './state';
import { undo } from './undo';
import { view } from './view';

const DISCARD_INPUTS = { cardIds: v.array(v.string()) };

function objectTo(hand: string[], { move, cardIds = [] }: Option): Objection | undefined {
  if (move.kind !== 'discard') return undefined;
  const isWhole =
    cardIds.length === move.count &&
    cardIds.every((card) => occurrences(cardIds, card) <= occurrences(hand, card));
  return isWhole
    ? undefined
    : objection('BadSelection', say('refused.discard', { count: move.count }));
}

export const throughTheAges: Rules<Ages, AgesAction, AgesState> = {
  key: 'throughTheAges',
  version: 1,
  phrasebook,
  setUp,
  offers,
  inputs: ({ move }) => (move?.kind === 'discard' ? DISCARD_INPUTS : undefined),
  play(state, seat, action) {
    const option = optionIn(action);
    const refusal = objectTo(playerAt(state, seat).militaryHand, option);
    if (refusal) return refusal;
    const draft = draftOf(state);
    choose(draft, option);
    return draft;
  },
  view,
  round: ({ round }) => round,
  points: (state, seat) => playerAt(state, seat).culture,
  results,
  undo,
  bot,
  search,
};
