import type { ReactElement } from 'react';
import { findCard } from '../../../catalogue/throughTheAges/cards';
import { Token } from '../../ui/Token/Token';
import { CARD_ART } from './art';
import { FAMILY_LOOKS, familyOf } from './families';
import { LOOKS, type Marked } from './looks';

interface PieceProps {
  /** In pixels; the size of the text by default. */
  size?: number;
  /** What it stands for. Without it, the piece is decoration. */
  label?: string;
}

/** The token of a good, a stat or a figure. A rate has the token of its good. */
export function Mark({ of, ...piece }: PieceProps & { of: Marked }): ReactElement {
  return <Token {...LOOKS[of]} {...piece} />;
}

/** A card's emblem, in its family's colour. */
export function CardIcon({ id, ...piece }: PieceProps & { id: string }): ReactElement {
  const card = findCard(id);
  if (!card)
    return (
      <Token round color="#D9DDE8" {...piece}>
        ?
      </Token>
    );
  return (
    <Token round color={FAMILY_LOOKS[familyOf(card)].tint} icon={CARD_ART[card.name]} {...piece} />
  );
}
