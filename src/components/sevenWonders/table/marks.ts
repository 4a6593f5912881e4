import { findCard } from '../../../catalogue/sevenWonders/cards';
import { totalOf } from '../../../catalogue/sevenWonders/moves';
import { coinsText, pointsText } from '../../../catalogue/sevenWonders/words';
import type { TagProps } from '../../wide/Piece/Tag';
import { sourceOfPower } from '../powers';
import type { Text } from '../text';
import type { Build, WondersViewProps } from '../view';
import type { Choosable, Playable } from './choosable';
import type { TableText } from './text';

/** What hangs under a card of the hand. */
export interface Mark {
  tone: TagProps['tone'];
  text: string;
}

function freeText(t: Text, words: TableText, view: WondersViewProps, way: Build): string {
  if (!way.free) return t('pay.free');
  if (way.free === 'FREE_CHAINAGE') return words('mark.chain');
  const isGuild = findCard(way.card.idname)?.color === 'purple';
  const origin =
    way.free === 'FREE_CITIES'
      ? sourceOfPower(t, view, 'freeBlackCard')
      : ((isGuild ? sourceOfPower(t, view, 'freeGuilds') : undefined) ??
        sourceOfPower(t, view, 'freeBuild'));
  return origin ? words('mark.offered', { origin }) : t('pay.free');
}

export function markOfPlayable(
  t: Text,
  words: TableText,
  view: WondersViewProps,
  { play: { way }, isDuplicate }: Playable,
): Mark {
  if (!way) {
    const refusal = view.state.state === 'PLAY_LEADER' ? 'mark.tooDear' : 'mark.impossible';
    return { tone: 'off', text: words(isDuplicate ? 'mark.duplicate' : refusal) };
  }
  const price = totalOf(way.payment);
  return price > 0
    ? { tone: 'paper', text: coinsText(t, price) }
    : { tone: 'go', text: freeText(t, words, view, way) };
}

export function markOfPick(t: Text, words: TableText, pick: Choosable['picks'][number]): Mark {
  const price = findCard(pick.card.idname)?.price ?? 0;
  if (pick.kind === 'play') return { tone: 'go', text: t('pay.free') };
  return {
    tone: 'paper',
    text:
      pick.kind === 'bury'
        ? pointsText(t, 2 * price)
        : words('mark.price', { coins: coinsText(t, price) }),
  };
}

/** Why a card cannot be built or recruited. */
export function refusalOf(t: Text, phase: string, isDuplicate: boolean): string {
  if (isDuplicate) return t('refusal.duplicate');
  return t(phase.includes('LEADER') ? 'refusal.leader' : 'refusal.card');
}
