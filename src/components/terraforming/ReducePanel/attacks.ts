import { only } from '../../../catalogue/moves';
import { cardIn, type TerraformingOffer } from '../../../catalogue/terraforming/moves';
import { RESOURCES } from '../../../catalogue/terraforming/vocabulary';
import { cardName, quantity } from '../../../catalogue/terraforming/words';
import { isAllowed } from '../../../protocol/action';
import type { TerraformingState } from '../../../protocol/terraforming';
import { useDraft } from '../../frame/draft';
import type { StepperProps } from '../../ui/Stepper/Stepper';
import type { Text } from '../text';
import { isAgainstMe, type TerraformingViewProps } from '../view';

export type Attack = TerraformingOffer<'reduce' | 'reduceCard'>;

/** Offers that differ only by their quantity share a target. */
export function targetOf(attack: Attack): string {
  const { victim, loss } = attack;
  return [victim.userId, victim.username, loss.resource, cardIn(attack)].join();
}

export function holdingOf(
  t: Text,
  { board }: TerraformingState,
  attack: Attack,
): string | undefined {
  if (attack.kind === 'reduceCard') return t('attack.on', { card: cardName(t, attack.card) });
  const { victim, loss } = attack;
  const player = board?.players.find(({ userId }) => userId === victim.userId);
  const resource = RESOURCES.find((name) => name === loss.resource);
  if (!player || !resource) return undefined;
  return loss.isProduction
    ? t('attack.produces', { amount: quantity(t, player.production[resource], resource) })
    : t('attack.has', { amount: quantity(t, player.stock[resource], resource) });
}

/** Those that are allowed, the largest first. */
export function attacksAmong(offers: TerraformingOffer[]): Attack[] {
  return only(offers, 'reduce', 'reduceCard')
    .filter(({ action }) => isAllowed(action))
    .sort((a, b) => b.loss.count - a.loss.count);
}

export interface AttackDraft {
  /** The largest attack on each target, those on oneself last. */
  largest: Attack[];
  chosen: Attack | undefined;
  /** The attacks on the chosen target. */
  variants: Attack[];
  pick: (attack: Attack | undefined) => void;
  /** For the quantity, when there is a choice. */
  stepper: Omit<StepperProps, 'label'> | undefined;
}

/** The attack picked so far, among those offered. */
export function useAttack(view: TerraformingViewProps, offers: TerraformingOffer[]): AttackDraft {
  const attacks = attacksAmong(offers);
  const like = (attack: Attack): Attack[] =>
    attacks.filter((other) => targetOf(other) === targetOf(attack));
  const [index, setIndex] = useDraft('attack', -1);
  const chosen = attacks[index];
  const variants = chosen ? like(chosen) : [];
  const pick: AttackDraft['pick'] = (attack) =>
    setIndex(attacks.findIndex((other) => other === attack));
  return {
    largest: attacks
      .filter((attack) => like(attack)[0] === attack)
      .sort((a, b) => Number(isAgainstMe(view, a)) - Number(isAgainstMe(view, b))),
    chosen,
    variants,
    pick,
    stepper:
      chosen && variants.length > 1
        ? {
            value: chosen.loss.count,
            values: variants.map(({ loss }) => loss.count),
            onChange: (count) => pick(variants.find(({ loss }) => loss.count === count)),
          }
        : undefined,
  };
}
