/** What triggers will bring in while a card is played, in time to pay for its own effects. */
import { sum } from '../../../src/catalogue/lists';
import { cardOf } from '../../../src/catalogue/terraforming/cards';
import { amountOf } from './counts';
import { inPlay, type Origin, playerAt, type Terraforming } from './state';
import { reactionsTo } from './triggers';

/** The plants that the triggers of a card's own tags can yield before its effects. */
export function plantsFromTags(state: Terraforming, { seat, source }: Origin): number {
  if (source === undefined || inPlay(playerAt(state, seat), source)) return 0;
  return reactionsTo(state, seat, [], cardOf(source))
    .flatMap(({ step }) => (step.kind === 'either' ? step.branches.flat() : []))
    .filter((effect) => effect.kind === 'gain' && effect.goods.plant).length;
}

/** The M€ production that a new city brings to its own builder. */
export function incomeFromCity(state: Terraforming, { seat, source }: Origin): number {
  const cards = new Set([
    ...playerAt(state, seat).played.map(({ id }) => id),
    ...(source ? [source] : []),
  ]);
  const effects = [...cards]
    .flatMap((id) => cardOf(id).triggers ?? [])
    .flatMap(({ on, effects }) => (on === 'city' || on === 'marsCity' ? effects : []));
  return sum(
    effects.map((effect) =>
      effect.kind === 'production' ? amountOf(state, { seat }, effect.change.money ?? 0) : 0,
    ),
  );
}
