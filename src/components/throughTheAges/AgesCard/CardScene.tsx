import type { ReactElement } from 'react';
import type { Art } from '../../../catalogue/definition';
import { gameIcon } from '../../../catalogue/gameIcon';
import type { Card, Level } from '../../../catalogue/throughTheAges/vocabulary';
import { Scene } from '../../ui/Scene/Scene';
import { CARD_ART } from '../pieces/art';
import { FAMILY_LOOKS, familyOf } from '../pieces/families';

/** The land changes with the ages. */
const LANDSCAPES: Record<Level, Pick<Art, 'terrain'> & { right: string }> = {
  0: { terrain: 'dunes', right: gameIcon('palm-tree') },
  1: { terrain: 'hills', right: gameIcon('stone-tower') },
  2: { terrain: 'mesas', right: gameIcon('windmill') },
  3: { terrain: 'city', right: gameIcon('factory') },
};

/** A card's picture: its emblem, under its family's sky. */
export function CardScene({ card, ratio }: { card: Card; ratio?: number }): ReactElement {
  return (
    <Scene
      seed={card.id}
      sky={FAMILY_LOOKS[familyOf(card)].sky}
      subject={CARD_ART[card.name]}
      ratio={ratio}
      {...LANDSCAPES[card.level]}
    />
  );
}
