import { roman } from '../../../catalogue/roman';
import { AGE_CARDS, BLACK_CARDS, GUILDS } from '../../../catalogue/sevenWonders/buildings';
import type { WondersCard } from '../../../catalogue/sevenWonders/card';
import {
  describeCard,
  describeCost,
  describeEffect,
  describeStage,
} from '../../../catalogue/sevenWonders/describe';
import { LEADERS } from '../../../catalogue/sevenWonders/leaders';
import { wireWonder } from '../../../catalogue/sevenWonders/wire';
import { type Wonder, WONDERS } from '../../../catalogue/sevenWonders/wonders';
import { cardName, wonderName } from '../../../catalogue/sevenWonders/words';
import { type Face, FACES } from '../../../protocol/sevenWonders';
import type { CardFamily, ListedCard } from '../../manual/manual';
import { GameCard } from '../GameCard/GameCard';
import type { Text } from '../text';
import { WonderSheet } from '../WonderSheet/WonderSheet';
import type { Prose } from './text';

function listed(t: Text, card: WondersCard): ListedCard {
  return {
    id: card.id,
    name: cardName(t, card.id),
    facts: `${t(`type.${card.color}`)} · ${describeCost(t, card)}`,
    text: describeCard(t, card),
    picture: <GameCard id={card.id} thumbnail />,
    enlarged: <GameCard id={card.id} />,
  };
}

export function listedWonder(t: Text, p: Prose, wonder: Wonder, face: Face): ListedCard {
  const { effect, stages } = wonder[face];
  const [drawn, facts] = [wireWonder(wonder.id), p('face', { face })];
  return {
    id: `${wonder.id} ${face}`,
    name: wonderName(t, wonder.id),
    facts,
    text: [describeEffect(t, effect), ...stages.map((stage) => describeStage(t, stage))].join(' '),
    picture: drawn && <WonderSheet wonder={drawn} face={face} caption={facts} />,
  };
}

export function familiesOf(t: Text, p: Prose): CardFamily[] {
  // A deck has some cards twice.
  const family = (name: string, cards: readonly WondersCard[]): CardFamily => ({
    name,
    cards: [...new Map(cards.map((card) => [card.id, card])).values()].map((card) =>
      listed(t, card),
    ),
  });
  return [
    ...AGE_CARDS.map((cards, index) => family(p('age', { age: roman(index + 1) }), cards)),
    family(p('family.guilds'), GUILDS),
    family(p('family.black'), BLACK_CARDS),
    family(p('leaders'), LEADERS),
    {
      name: p('family.wonders'),
      cards: WONDERS.flatMap((wonder) => FACES.map((face) => listedWonder(t, p, wonder, face))),
    },
  ];
}
