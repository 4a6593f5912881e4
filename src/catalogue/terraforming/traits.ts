/** What can be told of a card by reading it, whatever the position. */
import type { Card, Effect, EffectOf } from './vocabulary';

function withBranches(effect: Effect): Effect[] {
  if (effect.kind === 'either') return effect.branches.flat().flatMap(withBranches);
  return effect.kind === 'ifTags' ? [effect.then, effect.otherwise] : [effect];
}

/** What a card does when played, in every branch. */
export function effectsOnPlay({ effects = [] }: Card): Effect[] {
  return effects.flatMap(withBranches);
}

/** What Robotic Workforce copies of a card. */
export function productionBox({ effects = [] }: Card): Effect[] {
  return effects.filter(({ kind }) =>
    ['production', 'cutProduction', 'mineProduction'].includes(kind),
  );
}

/** Whether a card holds floaters, requires some, or adds or pays any. */
export function showsFloater(card: Card): boolean {
  const { holds, requires, action = [] } = card;
  return (
    holds === 'floater' ||
    requires?.owns?.[0] === 'floaters' ||
    [...effectsOnPlay(card), ...action.flatMap(withBranches)].some(
      (effect) =>
        effect.kind === 'payFloater' ||
        (effect.kind === 'addToCard' && effect.resource === 'floater'),
    )
  );
}

/** The effect by which a prelude plays a card from the hand. */
export function cardPlayOf({ effects = [] }: Card): EffectOf<'playCard'> | undefined {
  return effects.find((effect): effect is EffectOf<'playCard'> => effect.kind === 'playCard');
}

/** What a prelude cannot be played without. */
export function needOf(card: Card): 'card' | 'money' | undefined {
  if (card.kind !== 'prelude') return undefined;
  if (cardPlayOf(card)) return 'card';
  return card.effects?.some(({ kind }) => kind === 'pay') ? 'money' : undefined;
}
