import { cardName } from '../../../catalogue/throughTheAges/words';
import type { AgesAction } from '../../../protocol/throughTheAges';
import { nameOf } from '../../frame/players';
import { PERILS, perilsBrought } from '../changes';
import type { Text } from '../text';
import { type AgesViewProps, myCivilisation } from '../view';

/** The wars in which the viewer is the weaker side, with this turn as the last to arm in. */
function aboutWars(t: Text, { state, userId }: AgesViewProps): string[] {
  return (state.board?.wars ?? []).flatMap(({ card, by, on, ...sides }) => {
    if (by !== userId && on !== userId) return [];
    const [rival, strength, against] =
      by === userId ? [on, sides.strength, sides.against] : [by, sides.against, sides.strength];
    const names = { card: cardName(t, card), rival: nameOf(state, rival) };
    return strength < against ? t('warning.war', { ...names, strength, against }) : [];
  });
}

/** What a move would bring about or waste. */
export function warningsAbout(t: Text, view: AgesViewProps, action: AgesAction): string[] {
  if (action.move?.kind === 'resign') return [t('warning.resign')];
  const figures = myCivilisation(view)?.figures;
  if (!figures) return [];
  const { draws = 0, discards = 0, famineCost = 0 } = action.forecast ?? {};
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
    ...aboutWars(t, view),
    unspent.length > 0 && t('warning.unspent', { actions: t.and(unspent) }),
    discards > 0 && t('warning.discard', { count: discards }),
  ].flatMap((warning) => warning || []);
}
