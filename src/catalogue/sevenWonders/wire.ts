import type { WireCard, WireWonder } from '../../protocol/sevenWonders';
import { CARDS } from './cards';
import { describeEffect, describeStage } from './describe';
import { type WonderFace, WONDERS } from './wonders';

function wireFace({ effect, stages }: WonderFace): WireWonder['faceA'] {
  return {
    text: describeEffect(effect),
    floors: stages.map((stage) => ({ description: describeStage(stage) })),
  };
}

// Built once, so that every state shares them and a diff skips them at a glance.
const WIRE_CARDS = new Map<string, WireCard>(
  CARDS.map(({ id, name, effect }) => [
    id,
    { building: { idname: id, name, description: describeEffect(effect) } },
  ]),
);
const WIRE_WONDERS = new Map<string, WireWonder>(
  WONDERS.map(({ id, name, A, B }) => [
    id,
    { idname: id, name, faceA: wireFace(A), faceB: wireFace(B) },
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
