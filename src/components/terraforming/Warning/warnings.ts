import { findCard } from '../../../catalogue/terraforming/cards';
import { UNPLAYABLE_PRELUDE_REFUND } from '../../../catalogue/terraforming/figures';
import { cardIn, type TerraformingMove } from '../../../catalogue/terraforming/moves';
import { needOf } from '../../../catalogue/terraforming/traits';
import { cardName } from '../../../catalogue/terraforming/words';
import type { Id } from '../../../protocol/action';
import type { PreludeLimit, TerraformingState } from '../../../protocol/terraforming';
import { type Text } from '../text';
import { isAgainstMe, type TerraformingViewProps } from '../view';
import { wasteIn } from './waste';

const refund = UNPLAYABLE_PRELUDE_REFUND;

function playableThrough({ maxCardsWith = {} }: PreludeLimit, kept: Id[]): Id[] {
  return kept.filter((id) => kept.length <= (maxCardsWith[id] ?? 0));
}

/** The preludes that could play a card, were it bought along with those kept. */
export function preludesPlaying({ board }: TerraformingState, id: Id, kept: Id[]): string[] {
  return (board?.prompt?.preludeLimits ?? [])
    .filter((limit) => playableThrough(limit, [...new Set([...kept, id])]).includes(id))
    .map(({ preludeId }) => preludeId);
}

function purchaseWarning(t: Text, { board }: TerraformingState, kept: Id[]): string | undefined {
  const limits = board?.prompt?.preludeLimits ?? [];
  const playing = limits.filter(({ maxCardsWith }) => maxCardsWith);
  const namesOf = (some: PreludeLimit[]): string[] =>
    some.map(({ preludeId }) => cardName(t, preludeId));
  const risk = (key: 'warn.noCard' | 'warn.noMoney', some: PreludeLimit[]): string | false =>
    some.length > 0 && t(key, { names: t.and(namesOf(some)), count: some.length, refund });
  const cards = new Set(playing.flatMap((limit) => playableThrough(limit, kept)));
  const warnings = [
    risk(
      'warn.noCard',
      playing.filter((limit) => playableThrough(limit, kept).length === 0),
    ) ||
      (cards.size < playing.length && t('warn.oneCard', { names: t.or(namesOf(playing)), refund })),
    risk(
      'warn.noMoney',
      limits.filter(({ maxCards = Infinity }) => kept.length > maxCards),
    ),
  ];
  return warnings.filter(Boolean).join(' ') || undefined;
}

function keptPreludesWarning(t: Text, preludes: Id[]): string | undefined {
  const needs = preludes.flatMap((id) => {
    const card = findCard(id);
    const need = card && needOf(card);
    return need ? t('warn.needs', { card: cardName(t, id), need }) : [];
  });
  if (needs.length === 0) return undefined;
  return [...needs, t('warn.unplayable', { refund })].join(' ');
}

/** What to know before making a move. */
export function warningAbout(
  t: Text,
  view: TerraformingViewProps,
  move: TerraformingMove,
): string | undefined {
  const { state } = view;
  if (isAgainstMe(view, move)) return t('warn.self');
  if (move.kind === 'buyCards') return purchaseWarning(t, state, move.cards);
  if (move.kind === 'keepPreludes') return keptPreludesWarning(t, move.cards);
  const card = cardIn(move);
  const { warnings, warningPhrases } = state.board?.prompt ?? {};
  const given = card !== undefined && (t.read.text(warningPhrases?.[card]) ?? warnings?.[card]);
  return [given, wasteIn(t, view, move)].filter(Boolean).join(' ') || undefined;
}
