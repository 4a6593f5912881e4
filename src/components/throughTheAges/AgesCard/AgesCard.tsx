import type { ReactElement } from 'react';
import { CIVIL_CARDS, findCard } from '../../../catalogue/throughTheAges/cards';
import { cardText } from '../../../catalogue/throughTheAges/cardText/cardText';
import { cardFacts, kindName } from '../../../catalogue/throughTheAges/cardText/facts';
import { ageName, cardTitle } from '../../../catalogue/throughTheAges/words';
import { AssetCard } from '../../ui/AssetCard/AssetCard';
import { Card, type CardProps } from '../../ui/Card/Card';
import { Token } from '../../ui/Token/Token';
import { branchLook, FAMILY_LOOKS, familyLook, familyOf } from '../pieces/families';
import styles from './AgesCard.module.scss';
import { CardScene } from './CardScene';
import { pricesOf } from './prices';
import { SignRow } from './SignRow';
import { type Sign, signsOf } from './signs';
import { useWording } from './text';

export interface AgesCardProps extends Pick<CardProps, 'thumbnail' | 'width'> {
  /** An id that the catalogue lacks is shown as the server's picture. */
  id: string;
}

const drawn = (rows: Sign[][]): ReactElement[] =>
  rows.map((signs, index) => <SignRow key={index} signs={signs} />);

/** Any card of the game: a gold frame for a civil one, a dark frame for a military one. */
export function AgesCard({ id, ...size }: AgesCardProps): ReactElement {
  const words = useWording();
  const card = findCard(id);
  if (!card) return <AssetCard game="throughTheAges" kind="cards" id={id} {...size} />;
  const family = familyOf(card);
  const { color } = FAMILY_LOOKS[family];
  const title = cardTitle(words.t, id);
  const signs = signsOf(card);
  const text = cardText(words, card);
  return (
    <Card
      frame={CIVIL_CARDS.some((civil) => civil === card) ? 'gold' : 'dark'}
      title={title}
      titleRoom={size.thumbnail ? 9 : undefined}
      type={kindName(words, card)}
      color={color}
      picture={
        <>
          <CardScene card={card} />
          <span className={styles.prices} data-large={size.thumbnail || undefined}>
            {drawn(pricesOf(card))}
          </span>
        </>
      }
      tags={
        <>
          <Token color="var(--paper)">{ageName(card.level)}</Token>
          <Token {...(card.kind === 'technology' ? branchLook(card.branch) : familyLook(family))} />
        </>
      }
      effect={<span className={styles.effect}>{drawn(signs)}</span>}
      text={text}
      textRoom={signs.length > 1 ? 110 : 130}
      label={`${title}. ${cardFacts(words, card).join(', ')}. ${text}`}
      {...size}
    />
  );
}

export interface CardTextProps {
  /** The card's slug in the catalogue. */
  id: string;
}

/** What a card does, in words. Nothing for a card that the catalogue lacks. */
export function CardText({ id }: CardTextProps): ReactElement {
  const words = useWording();
  const card = findCard(id);
  return <>{card && cardText(words, card)}</>;
}
