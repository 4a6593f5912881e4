import { memo, type ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { findCard } from '../../../catalogue/sevenWonders/cards';
import { describeCard, describeCost } from '../../../catalogue/sevenWonders/describe';
import { cardName } from '../../../catalogue/sevenWonders/words';
import type { Id } from '../../../protocol/action';
import type { Building } from '../../../protocol/sevenWonders';
import { AssetCard } from '../../ui/AssetCard/AssetCard';
import { Card, type CardProps } from '../../ui/Card/Card';
import { Scene } from '../../ui/Scene/Scene';
import { Token } from '../../ui/Token/Token';
import { CARD_ART, CARD_LOOKS } from '../art';
import { EffectTokens } from '../EffectTokens/EffectTokens';
import { ResourceToken } from '../pieces/pieces';
import { useText } from '../text';
import styles from './GameCard.module.scss';

export interface GameCardProps extends Pick<CardProps, 'width' | 'thumbnail'> {
  /** Looked up in the catalogue. One that it lacks is drawn from the server's picture. */
  id: Id;
  /** What the server says of it, for a card that the catalogue lacks. */
  building?: Building;
  /** The folder of the server's picture, for such a card. */
  kind?: 'card' | 'leader';
}

/** A building or a leader. */
export const GameCard = memo(function GameCard({
  id,
  building,
  kind = 'card',
  ...size
}: GameCardProps): ReactElement {
  const t = useText();
  const card = findCard(id);
  if (!card) {
    return (
      <AssetCard
        game="sevenWonders"
        kind={kind}
        id={id}
        frame="gold"
        title={building?.name ?? undefined}
        text={building?.description ?? undefined}
        {...size}
      />
    );
  }
  const { color, cost, price, effect } = card;
  const { band, sky } = CARD_LOOKS[color];
  const name = cardName(t, card.id);
  const type = t(`type.${color}`);
  const text = describeCard(t, card);
  return (
    <Card
      {...size}
      frame="gold"
      className={size.thumbnail ? styles.thumbnail : undefined}
      title={name}
      color={band}
      type={type}
      label={`${name}. ${type}. ${describeCost(t, card)} ${text}`}
      ribbon={
        price > 0 ? (
          <Token color="#FFD34E" round>
            {price}
          </Token>
        ) : (
          cost.length > 0 &&
          cost.map((resource, index) => <ResourceToken key={index} resource={resource} />)
        )
      }
      picture={
        <Scene
          sky={sky}
          seed={id}
          subject={CARD_ART[id]}
          right={color === 'leader' ? gameIcon('ionic-column') : gameIcon('palm-tree')}
        />
      }
      effect={<EffectTokens effect={effect} />}
      text={text}
      points={size.thumbnail ? undefined : effect.points}
    />
  );
});
