import { enumerate } from '../../../catalogue/french';
import { cardName, findCard } from '../../../catalogue/terraforming/cards';
import { UNPLAYABLE_PRELUDE_REFUND } from '../../../catalogue/terraforming/figures';
import { cardIn, type TerraformingMove } from '../../../catalogue/terraforming/moves';
import { needOf } from '../../../catalogue/terraforming/traits';
import type { Id } from '../../../protocol/action';
import type { PreludeLimit, TerraformingState } from '../../../protocol/terraforming';
import { isAgainstMe, type TerraformingViewProps } from '../view';

const REFUND = `${UNPLAYABLE_PRELUDE_REFUND} M€`;
const NEEDS = { card: 'une carte jouable', money: 'de quoi le payer' };

function playableThrough({ maxCardsWith = {} }: PreludeLimit, kept: Id[]): Id[] {
  return kept.filter((id) => kept.length <= (maxCardsWith[id] ?? 0));
}

/** The preludes that could play a card, were it bought along with those kept. */
export function preludesPlaying({ board }: TerraformingState, id: Id, kept: Id[]): string[] {
  return (board?.prompt?.preludeLimits ?? [])
    .filter((limit) => playableThrough(limit, [...new Set([...kept, id])]).includes(id))
    .map(({ preludeId }) => cardName(preludeId));
}

function purchaseWarning({ board }: TerraformingState, kept: Id[]): string | undefined {
  const limits = board?.prompt?.preludeLimits ?? [];
  const playing = limits.filter(({ maxCardsWith }) => maxCardsWith);
  const risk = (lack: string, some: PreludeLimit[], conjunction = 'et'): string | false => {
    const names = enumerate(
      some.map(({ preludeId }) => cardName(preludeId)),
      conjunction,
    );
    const fate =
      some.length > 1 && conjunction === 'et'
        ? 'risquent d’être défaussés'
        : 'risque d’être défaussé';
    return some.length > 0 && `${lack}, ${names} ${fate} pour ${REFUND}.`;
  };
  const cards = new Set(playing.flatMap((limit) => playableThrough(limit, kept)));
  const warnings = [
    risk(
      'Sans carte jouable',
      playing.filter((limit) => playableThrough(limit, kept).length === 0),
    ) ||
      (cards.size < playing.length && risk('Avec une seule carte jouable', playing, 'ou')),
    risk(
      'Faute de M€',
      limits.filter(({ maxCards = Infinity }) => kept.length > maxCards),
    ),
  ];
  return warnings.filter(Boolean).join(' ') || undefined;
}

function keptPreludesWarning(preludes: Id[]): string | undefined {
  const needs = preludes.flatMap((id) => {
    const card = findCard(id);
    const need = card && needOf(card);
    return need ? `${card.name} demande ${NEEDS[need]}.` : [];
  });
  if (needs.length === 0) return undefined;
  return `${needs.join(' ')} Un prélude injouable est défaussé pour ${REFUND}.`;
}

/** What to know before making a move. */
export function warningAbout(
  view: TerraformingViewProps,
  move: TerraformingMove,
): string | undefined {
  const { state } = view;
  if (isAgainstMe(view, move)) return 'Vous vous visez vous-même.';
  if (move.kind === 'buyCards') return purchaseWarning(state, move.cards);
  if (move.kind === 'keepPreludes') return keptPreludesWarning(move.cards);
  const card = cardIn(move);
  return card === undefined ? undefined : state.board?.prompt?.warnings?.[card];
}
