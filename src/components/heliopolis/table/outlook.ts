import { findCard } from '../../../catalogue/heliopolis/cards';
import { FAITH_PER_VISIT, FAITH_PRICE, STEPS } from '../../../catalogue/heliopolis/figures';
import { caseAfter, materialAt, TRACK, yieldOf } from '../../../catalogue/heliopolis/track';
import { cardName, cardNames, describeGoods } from '../../../catalogue/heliopolis/words';
import { at } from '../../../catalogue/lists';
import { idsOf, stockOf } from '../../../protocol/heliopolis';
import type { Text } from '../text';
import { type HeliopolisViewProps, myHand, myPawn, myPlayer } from '../view';
import type { TableText } from './text';

function visit(t: Text, w: TableText, view: HeliopolisViewProps, square: number): string[] {
  const [me, pawn] = [myPlayer(view), myPawn(view)];
  if (!pawn) return [];
  switch (at(TRACK, square)) {
    case 'PROD': {
      const material = materialAt(square);
      const local = describeGoods(t, { [material]: yieldOf(material, square, pawn.faith) });
      return [w('outlook.produce', { local, other: yieldOf('GOLD', square, pawn.faith) })];
    }
    case 'TEMPLE': {
      const count = Math.min(FAITH_PER_VISIT, Math.floor(stockOf(me, 'GOLD') / FAITH_PRICE));
      return [w('outlook.faith', { count })];
    }
    case 'RUBY': {
      const price = t('amount.BRONZE', { count: pawn.rubies });
      return [w('outlook.ruby', { price, stock: stockOf(me, 'BRONZE') })];
    }
    case 'BARRACKS': {
      const price = t('amount.WOOD', { count: pawn.barracks.length });
      return [w('outlook.barrack', { price, stock: stockOf(me, 'WOOD') })];
    }
    case 'CONSTRUCTION': {
      const plans = myHand(view).filter((id) => findCard(id)?.kind === 'building');
      return [
        plans.length > 0
          ? w('outlook.buildings', { cards: cardNames(t, plans) })
          : w('outlook.noBuilding'),
      ];
    }
    default:
      return [];
  }
}

export const squaresAfter = (square: number): number[] =>
  STEPS.map((steps) => caseAfter(square, steps));

/** What stopping on a square would mean for the viewer, and where they could go from it. */
export function outlook(
  t: Text,
  w: TableText,
  view: HeliopolisViewProps,
  square: number,
): string[] {
  const incomes = idsOf(myPlayer(view)?.buildings).flatMap((id) => {
    const card = findCard(id);
    return card?.kind === 'building' && card.income?.at === at(TRACK, square)
      ? [w('outlook.income', { card: cardName(t, id), goods: describeGoods(t, card.income.gain) })]
      : [];
  });
  const next = squaresAfter(square).map((other) => t(`case.${at(TRACK, other)}`));
  return [...visit(t, w, view, square), ...incomes, w('outlook.next', { squares: t.or(next) })];
}
