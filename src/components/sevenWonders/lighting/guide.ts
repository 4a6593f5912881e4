import { only } from '../../../catalogue/moves';
import { readMove, readOffers } from '../../../catalogue/sevenWonders/moves';
import type { SevenWondersAction, SevenWondersState } from '../../../protocol/sevenWonders';
import { type Aim, type Guide, picking, type Press, sending } from '../../lighting/guide';
import { FIRST_CHOICE } from '../turnChoice';
import { cardsOf } from '../view';
import { Summary } from './Summary';

function nextPresses(aim: Aim<SevenWondersState, SevenWondersAction>): Press[] {
  const { state, action, draft } = aim;
  const move = readMove(state.state, action);
  const direct = [sending(action), picking(action)];
  if (!('card' in move)) return direct;
  if (aim.isWide) return [...direct, `hand:${move.card.idname}`];

  const offers = only(
    readOffers(state.state, aim.actions),
    'keep',
    'play',
    'stage',
    'discard',
    'bury',
  );
  const isTurn = state.state === 'MAIN_TURN' || state.state === 'PLAY_LEADER';
  const shown = isTurn ? draft('choice', FIRST_CHOICE).index : draft('card', 0);
  const gap = cardsOf(offers).findIndex(({ idname }) => idname === move.card.idname) - shown;
  if (gap !== 0) return [{ control: gap > 0 ? 'slide:next' : 'slide:back', times: Math.abs(gap) }];
  return [...direct, move.kind === 'stage' ? 'tab:stage' : 'tab:play'];
}

export const guide: Guide<SevenWondersState, SevenWondersAction> = {
  readMove,
  nextPresses,
  Summary,
};
