import type { AgesAction } from '../../../protocol/throughTheAges';
import { PERILS, perilsBrought } from '../changes';
import type { Text } from '../text';
import { type AgesViewProps, myCivilisation } from '../view';

/** What a move would bring about or waste. */
export function warningsAbout(t: Text, view: AgesViewProps, action: AgesAction): string[] {
  if (action.move?.kind === 'resign') return [t('warning.resign')];
  const figures = myCivilisation(view)?.figures;
  if (!figures) return [];
  const { draws = 0, discards = 0, famineCost = 0 } = action.turnEnd ?? {};
  const aboutPeril = (peril: (typeof PERILS)[number], count: number): string =>
    peril === 'famine'
      ? t('warning.famine', { count, culture: famineCost })
      : t(`warning.${peril}`, { count });
  if (action.move?.kind !== 'endTurn')
    return perilsBrought(action).map((peril) =>
      aboutPeril(peril, figures[peril] + (action.changes?.[peril] ?? 0)),
    );
  const civil = figures.civilActions;
  const military = figures.militaryActions - draws;
  const unspent = [
    ...(civil > 0 ? [t('amount.civilActions', { count: civil })] : []),
    ...(military > 0 ? [t('amount.militaryActions', { count: military })] : []),
  ];
  return [
    ...PERILS.map((peril) => figures[peril] > 0 && aboutPeril(peril, figures[peril])),
    unspent.length > 0 && t('warning.unspent', { actions: t.and(unspent) }),
    discards > 0 && t('warning.discard', { count: discards }),
  ].flatMap((warning) => warning || []);
}
