import { FAMINE_PENALTY, MOST_DRAWN } from '../../../catalogue/throughTheAges/figures';
import type { AgesAction, AgesBoard, Figures } from '../../../protocol/throughTheAges';
import { PERILS, perilsBrought } from '../changes';
import type { Text } from '../text';
import { type AgesViewProps, militaryHand, myCivilisation } from '../view';

/** The military cards that ending the turn now would draw. */
export function cardsDrawn({ age, lastAge }: AgesBoard, { militaryActions }: Figures): number {
  return age >= 1 && age <= lastAge ? Math.min(MOST_DRAWN, militaryActions) : 0;
}

function aboutPeril(t: Text, peril: (typeof PERILS)[number], count: number): string {
  return peril === 'famine'
    ? t('warning.famine', { count, culture: count * FAMINE_PENALTY })
    : t(`warning.${peril}`, { count });
}

/** What a move would bring about or waste. */
export function warningsAbout(t: Text, view: AgesViewProps, action: AgesAction): string[] {
  if (action.move?.kind === 'resign') return [t('warning.resign')];
  const { board } = view.state;
  const figures = myCivilisation(view)?.figures;
  if (!board || !figures) return [];
  if (action.move?.kind !== 'endTurn')
    return perilsBrought(action).map((peril) =>
      aboutPeril(t, peril, figures[peril] + (action.changes?.[peril] ?? 0)),
    );
  const civil = figures.civilActions;
  const military = figures.militaryActions - cardsDrawn(board, figures);
  const unspent = [
    ...(civil > 0 ? [t('amount.civilActions', { count: civil })] : []),
    ...(military > 0 ? [t('amount.militaryActions', { count: military })] : []),
  ];
  const excess = militaryHand(view.state).length - figures.militaryHandLimit;
  return [
    ...PERILS.map((peril) => figures[peril] > 0 && aboutPeril(t, peril, figures[peril])),
    unspent.length > 0 && t('warning.unspent', { actions: t.and(unspent) }),
    excess > 0 && t('warning.discard', { count: excess }),
  ].flatMap((warning) => warning || []);
}
