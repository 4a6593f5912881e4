import { only } from '../../../catalogue/moves';
import { readMove, readOffers } from '../../../catalogue/sevenWonders/moves';
import type { SevenWondersAction, SevenWondersState } from '../../../protocol/sevenWonders';
import { type Aim, type Guide, picking, type Press, sending } from '../../lighting/guide';
import { FIRST_CHOICE, turnedTo } from '../turnChoice';
import { cardsOf } from '../view';
import { Summary } from './Summary';

type WondersAim = Aim<SevenWondersState, SevenWondersAction>;

const isTurn = ({ state }: WondersAim): boolean =>
  ['MAIN_TURN', 'PLAY_LEADER'].includes(state.state);

/** Where the move's card is in the phone's carousel, if it has one. */
function slideOf({ state, actions, action, isWide }: WondersAim): number | undefined {
  const move = readMove(state.state, action);
  if (isWide || !('card' in move)) return undefined;
  const offers = only(readOffers(state.state, actions), 'keep', 'play', 'stage', 'discard', 'bury');
  return cardsOf(offers).findIndex(({ idname }) => idname === move.card.idname);
}

function turning(aim: WondersAim): [string, unknown] | undefined {
  const slide = slideOf(aim);
  if (slide === undefined) return undefined;
  return isTurn(aim)
    ? ['choice', turnedTo(aim.draft('choice', FIRST_CHOICE), slide)]
    : ['card', slide];
}

function nextPresses(aim: WondersAim): Press[] {
  const { state, action, draft } = aim;
  const move = readMove(state.state, action);
  const direct = [sending(action), picking(action)];
  const slide = slideOf(aim);
  if (slide === undefined) return 'card' in move ? [...direct, `hand:${move.card.idname}`] : direct;

  const gap = slide - (isTurn(aim) ? draft('choice', FIRST_CHOICE).index : draft('card', 0));
  if (gap !== 0) return [{ control: gap > 0 ? 'slide:next' : 'slide:back', times: Math.abs(gap) }];
  return [...direct, move.kind === 'stage' ? 'tab:stage' : 'tab:play'];
}

export const guide: Guide<SevenWondersState, SevenWondersAction> = {
  readMove,
  nextPresses,
  turning,
  Summary,
};
