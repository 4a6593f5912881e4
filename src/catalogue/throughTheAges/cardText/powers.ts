import type { KeyOf } from '../../language/text';
import type { Ability, Powers, Traits, Trigger } from '../vocabulary';
import { describeGoods } from '../words';
import { effectsText } from './effects';
import { grantText } from './grants';
import type { messages } from './messages/fr';
import { isProduced, listStats, signedStats, statsText } from './stats';
import type { Wording } from './wording';

/** The action that a card grants, then its effects. */
export function playText(
  words: Wording,
  { grant, effects }: Pick<Ability, 'grant' | 'effects'>,
): string {
  const first = grant && grantText(words, grant, 'order');
  const text = effectsText(words, effects ?? []);
  return first && text ? words.w('then', { first, text }) : (first ?? text);
}

function bonusesText(words: Wording, { bonuses = [] }: Powers): string {
  const { t, w } = words;
  const text = t.and(
    bonuses.map(({ stats, per }) =>
      w(`per.${per}`, { goods: t.and(signedStats(words, listStats(stats))) }),
    ),
  );
  const produces = bonuses.some(({ stats }) => listStats(stats).some(([stat]) => isProduced(stat)));
  return produces ? w('trigger.eachTurn', { text }) : text;
}

function abilityClauses(words: Wording, ability: Ability): string[] {
  const { t, w } = words;
  const { phase, isRepeatable, price, otherwise } = ability;
  const often = isRepeatable ? 'repeatable' : 'once';
  const when = w(`ability.${phase === 'politics' ? phase : often}`);
  const label = price ? w('priced', { label: when, goods: describeGoods(t, price) }) : when;
  return [
    w('labelled', { label, text: playText(words, ability) }),
    otherwise ? w('otherwise', { text: effectsText(words, otherwise) }) : '',
  ];
}

/** The message of a trait that has no figure ignores `count`. */
function traitText({ w }: Wording, trait: keyof Traits, count: number): string {
  const key: KeyOf<typeof messages> = `trait.${trait}`;
  return w.pieces<string>(key, { count }).join('');
}

/** What a card does while it is in play, a clause for each power. */
export function powerClauses(words: Wording, powers: Powers): string[] {
  const { w } = words;
  const { stats, traits = {}, triggers = {}, ability } = powers;
  return [
    statsText(words, stats),
    bonusesText(words, powers),
    ...Object.entries(triggers).map(([trigger, effects]) =>
      w(`trigger.${trigger as Trigger}`, { text: effectsText(words, effects) }),
    ),
    ...Object.entries(traits).map(([trait, value]) =>
      traitText(words, trait as keyof Traits, Number(value)),
    ),
    ...(ability ? abilityClauses(words, ability) : []),
  ].filter(Boolean);
}
