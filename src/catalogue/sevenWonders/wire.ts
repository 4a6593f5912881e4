import type { WireCard, WireWonder } from '../../protocol/sevenWonders';
import { createText, FRENCH } from '../language/text';
import { CARDS } from './cards';
import { describeEffect, describeFace } from './describe';
import { messages } from './messages/fr';
import { WONDERS } from './wonders';
import { cardName, wonderName, type Words } from './words';

const t: Words = createText(messages, FRENCH);

// Built once, so that every state shares them and a diff skips them at a glance.
const WIRE_CARDS = new Map<string, WireCard>(
  CARDS.map(({ id, effect }) => [
    id,
    { building: { idname: id, name: cardName(t, id), description: describeEffect(t, effect) } },
  ]),
);
const WIRE_WONDERS = new Map<string, WireWonder>(
  WONDERS.map(({ id, A, B }) => [
    id,
    { idname: id, name: wonderName(t, id), faceA: describeFace(t, A), faceB: describeFace(t, B) },
  ]),
);

export function wireCard(id: string): WireCard {
  const card = WIRE_CARDS.get(id);
  if (!card) throw new RangeError(`no card is named ${id}`);
  return card;
}

export function wireWonder(id: string): WireWonder | undefined {
  return WIRE_WONDERS.get(id);
}
