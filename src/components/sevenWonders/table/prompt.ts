import { hasPower, passingSide } from '../../../catalogue/sevenWonders/city';
import { TURNS } from '../../../catalogue/sevenWonders/effects';
import { coinsText } from '../../../catalogue/sevenWonders/words';
import { sourceOfPower, whyExtraTurn } from '../powers';
import type { Text } from '../text';
import { cityOf, type WondersViewProps } from '../view';
import type { Choosable } from './choosable';
import type { TableText } from './text';

function turnPrompt(t: Text, words: TableText, view: WondersViewProps): string {
  const { age = 0, turn } = view.state.board ?? {};
  const city = cityOf(view);
  if (turn !== TURNS) return words('prompt.card', { side: t(`side.${passingSide(age)}`) });
  return city && hasPower(city, 'lastCard') ? t('turn.card.title') : words('prompt.lastCard');
}

/** What the bar asks of a player who has offers. */
export function promptOf(
  t: Text,
  words: TableText,
  view: WondersViewProps,
  { splits: [split] }: Choosable,
): { prompt: string; note?: string } {
  switch (view.state.state) {
    case 'WONDER_FACE_CHOICE':
      return { prompt: t('faces.title') };
    case 'LEADER_CHOICE':
      return { prompt: t('keep.title'), note: t('keep.subtitle') };
    case 'PLAY_LEADER':
      return { prompt: whyExtraTurn(t, view) ?? words('prompt.leader') };
    case 'PLAY_FROM_DISCARD': {
      const origin = sourceOfPower(t, view, 'discardBuild');
      const note = origin ? t('salvage.subtitleBy', { origin }) : t('salvage.subtitle');
      return { prompt: t('salvage.title'), note };
    }
    case 'BURY_LEADER':
      return { prompt: t('bury.title'), note: t('bury.subtitle') };
    case 'REMOVE_GOLD': {
      const coins = coinsText(t, split ? split.gold + split.debt : 0);
      return { prompt: t('loss.title', { coins }), note: t('loss.subtitle') };
    }
    default:
      return { prompt: whyExtraTurn(t, view) ?? turnPrompt(t, words, view) };
  }
}
