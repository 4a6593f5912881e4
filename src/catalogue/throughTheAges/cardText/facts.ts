import type { Card } from '../vocabulary';
import { ageName, describeGoods } from '../words';
import type { Wording } from './wording';

/** The word on a card's ribbon: "Ferme", "Merveille". */
export function kindName({ w }: Wording, card: Card): string {
  if (card.kind === 'technology') return w(`branch.${card.branch}`);
  return card.kind === 'special' ? w(`field.${card.field}`) : w(`family.${card.kind}`);
}

function prices({ t, w }: Wording, card: Card): string[] {
  const inScience = (way: 'develop' | 'revolution', science: number): string[] =>
    science ? [w(`fact.${way}`, { goods: describeGoods(t, { science }) })] : [];
  switch (card.kind) {
    case 'technology':
      return [
        ...inScience('develop', card.science),
        w('fact.build', { goods: describeGoods(t, { resources: card.cost }) }),
      ];
    case 'government':
      return [
        ...inScience('develop', card.science),
        ...inScience('revolution', card.revolutionScience),
      ];
    case 'special':
      return inScience('develop', card.science);
    case 'wonder':
      return [w('fact.stages', { stages: t.and(card.stages.map(String)) })];
    case 'aggression':
    case 'war':
      return [describeGoods(t, { militaryActions: card.actions })];
    default:
      return [];
  }
}

/** A card's kind, age and prices. */
export function cardFacts(words: Wording, card: Card): string[] {
  const age = words.w('fact.age', { age: ageName(card.level) });
  return [kindName(words, card), age, ...prices(words, card)];
}
