import type { ReactElement } from 'react';
import { findCard } from '../../../catalogue/throughTheAges/cards';
import { cardTitle } from '../../../catalogue/throughTheAges/words';
import { AssetCard } from '../../ui/AssetCard/AssetCard';
import { Card, type CardProps } from '../../ui/Card/Card';
import { Scene } from '../../ui/Scene/Scene';
import { FAMILY_LOOKS, familyOf } from '../pieces/families';
import { useText } from '../text';

export interface AgesCardProps extends Pick<CardProps, 'thumbnail' | 'width'> {
  /** An id that the catalogue lacks is shown as the server's picture. */
  id: string;
}

export function AgesCard({ id, ...size }: AgesCardProps): ReactElement {
  const t = useText();
  const card = findCard(id);
  if (!card) return <AssetCard game="throughTheAges" kind="cards" id={id} {...size} />;
  const { color, sky, icon } = FAMILY_LOOKS[familyOf(card)];
  return (
    <Card
      title={cardTitle(t, id)}
      color={color}
      picture={<Scene seed={id} sky={sky} subject={icon} />}
      {...size}
    />
  );
}

/** What a card does, in words. Nothing for a card that the catalogue lacks. */
export function CardText({ id }: { id: string }): ReactElement {
  const t = useText();
  return <>{findCard(id) && cardTitle(t, id)}</>;
}
