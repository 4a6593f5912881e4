import type { OfKind } from '../../catalogue/moves';
import { findCard } from '../../catalogue/sevenWonders/cards';
import { hasPower, nextStageOf, originsOf } from '../../catalogue/sevenWonders/city';
import { AGES, type Power, TURNS } from '../../catalogue/sevenWonders/effects';
import { readOffers, type SevenWondersMove } from '../../catalogue/sevenWonders/moves';
import { cardName, originName } from '../../catalogue/sevenWonders/words';
import { actionsOf } from '../../protocol/state';
import type { Text } from './text';
import { cityOf, type WondersViewProps } from './view';

export type CardMove = OfKind<SevenWondersMove, 'keep' | 'play' | 'stage' | 'discard' | 'bury'>;

/** What gives the viewer a power. Undefined when the state does not tell, or two things might. */
export function sourceOfPower(t: Text, view: WondersViewProps, power: Power): string | undefined {
  const city = cityOf(view);
  const [origin, other] = city ? originsOf(city, (effect) => effect.power === power) : [];
  // A leader acts as it is recruited, so in the course of an age it can only be the wonder.
  return origin && (!other || view.state.board?.turn) ? originName(t, origin) : undefined;
}

/** Why the viewer plays a card or a leader when the others do not. */
export function whyExtraTurn(t: Text, view: WondersViewProps): string | undefined {
  const { state, userId } = view;
  const originOf = (power: Power): string => sourceOfPower(t, view, power) ?? t('yourWonder');
  if (state.state === 'PLAY_LEADER') {
    const mayPass = readOffers(state.state, actionsOf(state, userId)).some(
      ({ kind }) => kind === 'pass',
    );
    return mayPass && state.board
      ? t('turn.extraLeader', { origin: originOf('recruit') })
      : undefined;
  }
  return state.board?.turn === TURNS && state.board.hand.length === 1
    ? t('turn.lastCard', { origin: originOf('lastCard') })
    : undefined;
}

/** The power that a card or a floor would bring. */
function powerGained(view: WondersViewProps, move: CardMove): Power | undefined {
  const city = cityOf(view);
  if (move.kind === 'stage') return city && nextStageOf(city)?.effect.power;
  return move.kind === 'play' ? findCard(move.card.idname)?.effect.power : undefined;
}

/** Says that what is about to be built or recruited has a power with nothing to act on. */
export function whyWasted(t: Text, view: WondersViewProps, move: CardMove): string | undefined {
  const { board, players, state: phase } = view.state;
  const city = cityOf(view);
  if (!board || !city || (phase !== 'MAIN_TURN' && phase !== 'PLAY_LEADER')) return undefined;
  const leadersLeft =
    (players?.[view.userId]?.leaderToChoose?.length ?? 0) - (move.isLeader ? 1 : 0);
  switch (powerGained(view, move)) {
    case 'discardBuild':
      if (board.discardSize > 0 || board.turn === TURNS) return undefined;
      return phase === 'PLAY_LEADER' ? t('wasted.noDiscards') : t('wasted.noDiscardsYet');
    case 'bury':
      return city.leaders.length > 0 ? undefined : t('wasted.nobodyToBury');
    case 'recruit':
      return leadersLeft > 0 ? undefined : t('wasted.nobodyToRecruit');
    case 'freeLeaders':
      if (hasPower(city, 'freeLeaders')) return t('wasted.alreadyFree');
      return board.age === AGES && !hasPower(city, 'cheapLeaders')
        ? t('wasted.lastRecruitment')
        : undefined;
    default:
      return undefined;
  }
}

/** The name of the card that the end of the age takes from the viewer, if they play this one. */
export function leftoverAfter(t: Text, view: WondersViewProps, move: CardMove): string | undefined {
  const { board, state: phase } = view.state;
  const city = cityOf(view);
  if (!city || phase !== 'MAIN_TURN' || board?.turn !== TURNS || board.hand.length < 2)
    return undefined;
  if (hasPower(city, 'lastCard') || powerGained(view, move) === 'lastCard') return undefined;
  const played = board.hand.indexOf(String(move.card.idname));
  const leftover = board.hand.find((_id, index) => index !== played);
  return leftover && cardName(t, leftover);
}
