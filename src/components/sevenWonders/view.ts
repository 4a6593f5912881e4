import { enumerate, roman } from '../../catalogue/french';
import type { OfKind } from '../../catalogue/moves';
import { cardOf, findCard } from '../../catalogue/sevenWonders/cards';
import { coinsText, SIDE_LABELS } from '../../catalogue/sevenWonders/describe';
import { type Side, TURNS } from '../../catalogue/sevenWonders/effects';
import { faceNamed, type SevenWondersMove, type Terms } from '../../catalogue/sevenWonders/moves';
import { findWonder, type Stage, wonderOf } from '../../catalogue/sevenWonders/wonders';
import type {
  Building,
  City,
  SevenWondersAction,
  SevenWondersState,
} from '../../protocol/sevenWonders';
import type { PanelProps, ViewProps } from '../frame/game';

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

export function eraOf({ board }: SevenWondersState): string | undefined {
  if (!board) return undefined;
  if (board.age === 0) return 'Mise en place';
  return `Âge ${roman(board.age)} · ${board.turn === 0 ? 'Recrutement' : `Tour ${board.turn}/${TURNS}`}`;
}

export function titleOf({ idname, name }: Building): string {
  return name ?? findCard(idname)?.name ?? String(idname);
}

/** The cards that some moves are about, once each. */
export function cardsOf(moves: readonly { card: Building }[]): Building[] {
  return [...new Map(moves.map(({ card }) => [card.idname, card])).values()];
}

export interface Share {
  payee: Side | 'bank';
  name: string;
  coins: number;
}

/** Who gets what, when a build is paid for. */
export function sharesOf({ payment, sellers }: Terms): Share[] {
  const shares: Share[] = [
    { payee: 'left', name: sellers.left ?? 'votre voisin', coins: payment.left },
    { payee: 'right', name: sellers.right ?? 'votre voisin', coins: payment.right },
    { payee: 'bank', name: 'la banque', coins: payment.bank },
  ];
  return shares.filter((share) => share.coins > 0);
}

export function describeShares(shares: Share[]): string {
  return enumerate(
    shares.map(
      ({ payee, name, coins }) =>
        `${coinsText(coins)} à ${name}${payee === 'bank' ? '' : ` (${SIDE_LABELS[payee]})`}`,
    ),
  );
}

/** Why a build costs nothing, when a chain or a power waives its cost. */
export function whyFree(build: Build, city: City | undefined): string | undefined {
  const card = findCard(build.card.idname);
  switch (build.free) {
    case 'FREE_CHAINAGE': {
      const link = card?.freeWith.find((id) => city?.cards.includes(id));
      return link ? `chaînage avec ${cardOf(link).name}` : 'chaînage';
    }
    case 'FREE_BUILDING':
      if (!city) return 'construction offerte';
      return card?.color === 'purple' && city.leaders.includes('ramses')
        ? 'guilde offerte par Ramsès'
        : `${wonderOf(city.wonder).name}, une fois par âge`;
    case 'FREE_CITIES':
      return `${city ? 'Caligula, une carte noire' : 'carte noire, une fois'} par âge`;
    default:
      return build.free;
  }
}
