import type { OfKind } from '../../catalogue/moves';
import { cardOf, findCard } from '../../catalogue/sevenWonders/cards';
import { hasPower, nextStageOf, originName, originsOf } from '../../catalogue/sevenWonders/city';
import { AGES, type Power, TURNS } from '../../catalogue/sevenWonders/effects';
import { readOffers, type SevenWondersMove } from '../../catalogue/sevenWonders/moves';
import { actionsOf } from '../../protocol/state';
import { cityOf, type WondersViewProps } from './view';

export type CardMove = OfKind<SevenWondersMove, 'keep' | 'play' | 'stage' | 'discard' | 'bury'>;

/** What gives the viewer a power. Undefined when the state does not tell, or two things might. */
export function sourceOfPower(view: WondersViewProps, power: Power): string | undefined {
  const city = cityOf(view);
  const sources = city ? originsOf(city, (effect) => effect.power === power).map(originName) : [];
  // A leader acts as it is recruited, so in the course of an age it can only be the wonder.
  return sources.length === 1 || view.state.board?.turn ? sources[0] : undefined;
}

/** Why the viewer plays a card or a leader when the others do not. */
export function whyExtraTurn(view: WondersViewProps): string | undefined {
  const { state, userId } = view;
  const byGraceOf = (power: Power): string =>
    `Grâce à ${sourceOfPower(view, power) ?? 'votre merveille'}`;
  if (state.state === 'PLAY_LEADER') {
    const mayPass = readOffers(state.state, actionsOf(state, userId)).some(
      ({ kind }) => kind === 'pass',
    );
    return mayPass && state.board
      ? `${byGraceOf('recruit')}, vous pouvez recruter un leader de plus.`
      : undefined;
  }
  return state.board?.turn === TURNS && state.board.hand.length === 1
    ? `${byGraceOf('lastCard')}, vous jouez aussi la septième carte de l’âge.`
    : undefined;
}

/** The power that a card or a floor would bring. */
function powerGained(view: WondersViewProps, move: CardMove): Power | undefined {
  const city = cityOf(view);
  if (move.kind === 'stage') return city && nextStageOf(city)?.effect.power;
  return move.kind === 'play' ? findCard(move.card.idname)?.effect.power : undefined;
}

/** Says that what is about to be built or recruited has a power with nothing to act on. */
export function whyWasted(view: WondersViewProps, move: CardMove): string | undefined {
  const { board, players, state: phase } = view.state;
  const city = cityOf(view);
  if (!board || !city || (phase !== 'MAIN_TURN' && phase !== 'PLAY_LEADER')) return undefined;
  const leadersLeft =
    (players?.[view.userId]?.leaderToChoose?.length ?? 0) - (move.isLeader ? 1 : 0);
  switch (powerGained(view, move)) {
    case 'discardBuild':
      if (board.discardSize > 0 || board.turn === TURNS) return undefined;
      return phase === 'PLAY_LEADER'
        ? 'La défausse est vide : ce pouvoir sera perdu.'
        : 'La défausse est vide : ce pouvoir sera perdu si personne ne défausse ce tour-ci.';
    case 'bury':
      return city.leaders.length > 0
        ? undefined
        : 'Aucun leader recruté à enterrer : ce pouvoir sera perdu.';
    case 'recruit':
      return leadersLeft > 0 ? undefined : 'Aucun leader en main : ce pouvoir sera perdu.';
    case 'freeLeaders':
      if (hasPower(city, 'freeLeaders')) return 'Vos leaders sont déjà gratuits.';
      return board.age === AGES && !hasPower(city, 'cheapLeaders')
        ? 'C’est le dernier recrutement : ce pouvoir ne servira pas.'
        : undefined;
    default:
      return undefined;
  }
}

/** The name of the card that the end of the age takes from the viewer, if they play this one. */
export function leftoverAfter(view: WondersViewProps, move: CardMove): string | undefined {
  const { board, state: phase } = view.state;
  const city = cityOf(view);
  if (!city || phase !== 'MAIN_TURN' || board?.turn !== TURNS || board.hand.length < 2)
    return undefined;
  if (hasPower(city, 'lastCard') || powerGained(view, move) === 'lastCard') return undefined;
  const played = board.hand.indexOf(String(move.card.idname));
  const leftover = board.hand.find((_id, index) => index !== played);
  return leftover && cardOf(leftover).name;
}
