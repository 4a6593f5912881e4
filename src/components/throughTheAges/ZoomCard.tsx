import type { ReactElement, ReactNode } from 'react';
import { cardName } from '../../catalogue/throughTheAges/words';
import { Enlargeable } from '../ui/Enlargeable/Enlargeable';
import { AgesCard } from './AgesCard/AgesCard';
import { useText } from './text';

/** A card, or the `children` that stand for it, which fills the screen when tapped. */
export function ZoomCard({ id, children }: { id: string; children?: ReactNode }): ReactElement {
  const t = useText();
  return (
    <Enlargeable title={cardName(t, id)} enlarged={<AgesCard id={id} />}>
      {children ?? <AgesCard id={id} thumbnail />}
    </Enlargeable>
  );
}
