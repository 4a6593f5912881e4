import type { OfKind } from '../../catalogue/moves';
import { roman } from '../../catalogue/roman';
import { findCard } from '../../catalogue/sevenWonders/cards';
import { describeFace } from '../../catalogue/sevenWonders/describe';
import { TURNS } from '../../catalogue/sevenWonders/effects';
import { faceNamed, type SevenWondersMove } from '../../catalogue/sevenWonders/moves';
import { findWonder, type Stage } from '../../catalogue/sevenWonders/wonders';
import { cardName, wonderName } from '../../catalogue/sevenWonders/words';
import { isEqual } from '../../protocol/patch';
import type {
  Building,
  City,
  Face,
  SevenWondersAction,
  SevenWondersState,
  WireWonder,
} from '../../protocol/sevenWonders';
import type { PanelProps, ViewProps } from '../frame/game';
import { CATALOGUE, type Text } from './text';

export type WondersViewProps = ViewProps<SevenWondersState>;
export type WondersPanelProps = PanelProps<SevenWondersState, SevenWondersAction>;
/** A move that is paid for. */
export type Build = OfKind<SevenWondersMove, 'play' | 'stage'>;

export function cityOf({ state, userId }: WondersViewProps): City | undefined {
  return state.board?.cities.find((city) => city.userId === userId);
}

export function nextStageFor({ state, userId }: WondersViewProps): Stage | undefined {
  const player = state.players?.[userId];
  const face = findWonder(player?.wonder?.idname)?.[faceNamed(player?.wonderFace) ?? 'A'];
  return face?.stages[player?.wonderFloorBuilt ?? 0];
}

export function eraOf(t: Text, { board }: SevenWondersState): string | undefined {
  if (!board) return undefined;
  if (board.age === 0) return t('era.setUp');
  const age = roman(board.age);
  return board.turn === 0
    ? t('era.recruitment', { age })
    : t('era.turn', { age, turn: board.turn, turns: TURNS });
}

/** A name that a server gave stays, unless it is the catalogue's own. */
function nameSent(t: Text, key: string, name?: string | null): string | undefined {
  return !name || name === CATALOGUE.french.find(key) ? t.find(key) : name;
}

export function titleOf(t: Text, { idname, name }: Building): string {
  return nameSent(t, `card.${idname}`, name) ?? String(idname);
}

export function wonderTitleOf(t: Text, { idname, name }: WireWonder): string {
  return nameSent(t, `wonder.${idname}`, name) ?? name;
}

/** A face's text as it was sent, and in the reader's language if it is the catalogue's own. */
export function faceTextOf(t: Text, wonder: WireWonder, face: Face): WireWonder['faceA'] {
  const sent = wonder[`face${face}`];
  const known = findWonder(wonder.idname)?.[face];
  return known && isEqual(sent, describeFace(CATALOGUE.french, known))
    ? describeFace(t, known)
    : sent;
}

/** The cards that some moves are about, once each. */
export function cardsOf(moves: readonly { card: Building }[]): Building[] {
  return [...new Map(moves.map(({ card }) => [card.idname, card])).values()];
}

/** Why a build costs nothing, when a chain or a power waives its cost. */
export function whyFree(t: Text, build: Build, city: City | undefined): string | undefined {
  const card = findCard(build.card.idname);
  switch (build.free) {
    case 'FREE_CHAINAGE': {
      const link = card?.freeWith.find((id) => city?.cards.includes(id));
      return link ? t('free.chainFrom', { card: cardName(t, link) }) : t('free.chain');
    }
    case 'FREE_BUILDING':
      if (!city) return t('free.building');
      return card?.color === 'purple' && city.leaders.includes('ramses')
        ? t('free.guild', { leader: t('card.ramses') })
        : t('free.oncePerAge', { wonder: wonderName(t, city.wonder) });
    case 'FREE_CITIES':
      return city ? t('free.blackCardBy', { leader: t('card.caligula') }) : t('free.blackCard');
    default:
      return build.free;
  }
}
