import { PROJECTS } from '../../../catalogue/terraforming/cards';
import { BEGINNER, CORPORATIONS } from '../../../catalogue/terraforming/corporations';
import { describeCard, describeRequirement } from '../../../catalogue/terraforming/describe';
import { PRELUDES } from '../../../catalogue/terraforming/preludes';
import type { Card } from '../../../catalogue/terraforming/vocabulary';
import { cardName, quantity } from '../../../catalogue/terraforming/words';
import type { CardFamily, ListedCard } from '../../manual/manual';
import { GameCard } from '../GameCard/GameCard';
import type { Text } from '../text';
import type { Prose } from './text';

const CARDS = [...PROJECTS, ...CORPORATIONS, BEGINNER, ...PRELUDES];

function listed(t: Text, card: Card): ListedCard {
  const { id, kind, cost, tags, requires, points } = card;
  const facts = [
    t(`kind.${kind === 'blue' && card.action ? 'action' : kind}`),
    kind !== 'prelude' && quantity(t, cost, 'money'),
    t.list(tags.filter((tag) => tag !== 'event').map((tag) => t(`tag.${tag}`))),
    requires && t('face.requires', { requirement: describeRequirement(t, requires) }),
    typeof points === 'number' && t('points', { count: points }),
  ];
  return {
    id,
    name: cardName(t, id),
    facts: facts.filter(Boolean).join(' · '),
    text: describeCard(t, card),
    picture: <GameCard id={id} thumbnail />,
    enlarged: <GameCard id={id} />,
  };
}

export function familiesOf(t: Text, p: Prose): CardFamily[] {
  const { compare } = new Intl.Collator(t.language);
  return (['green', 'blue', 'event', 'corporation', 'prelude'] as const).map((kind) => ({
    name: p(`family.${kind}`),
    cards: CARDS.filter((card) => card.kind === kind)
      .map((card) => listed(t, card))
      .sort((a, b) => compare(a.name, b.name)),
  }));
}
