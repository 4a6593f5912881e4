import { type CSSProperties, memo, type ReactElement } from 'react';
import type { Sky } from '../../../catalogue/definition';
import { findCard } from '../../../catalogue/terraforming/cards';
import { describeCard, describeRequirement } from '../../../catalogue/terraforming/describe';
import type { Card as CardData, CardKind, Tag } from '../../../catalogue/terraforming/vocabulary';
import { capitalised, cardName, quantity, unbroken } from '../../../catalogue/terraforming/words';
import type { Id } from '../../../protocol/action';
import { AssetCard } from '../../ui/AssetCard/AssetCard';
import { Card } from '../../ui/Card/Card';
import { Scene } from '../../ui/Scene/Scene';
import { TAG_LOOKS } from '../pieces/looks';
import { Coin, Piece } from '../pieces/pieces';
import { useText } from '../text';
import { effectTokens } from './EffectTokens';
import styles from './GameCard.module.scss';
import { ILLUSTRATIONS } from './illustrations';

const COLORS: Record<CardKind, string> = {
  green: '#256B3A',
  blue: '#1F55A0',
  event: '#A82E28',
  corporation: '#43305E',
  prelude: '#9A2F6B',
};

/** The first of these tags that a card has sets its sky. */
const TAG_SKIES: [Tag, Sky][] = [
  ['venus', 'sand'],
  ['city', 'ember'],
  ['plant', 'leaf'],
  ['animal', 'leaf'],
  ['microbe', 'olive'],
  ['jovian', 'violet'],
  ['earth', 'azure'],
  ['space', 'violet'],
  ['science', 'teal'],
  ['power', 'rose'],
];

function pictureOf({ id, tags, effects = [] }: CardData): ReactElement {
  const isWet = effects.some((effect) => effect.kind === 'place' && effect.tile === 'OCEAN');
  const sky = isWet ? 'azure' : (TAG_SKIES.find(([tag]) => tags.includes(tag))?.[1] ?? 'ember');
  const terrain = tags.includes('city')
    ? 'city'
    : sky === 'sand' || isWet
      ? 'dunes'
      : tags.includes('building')
        ? 'mesas'
        : 'hills';
  return <Scene sky={sky} seed={id} subject={ILLUSTRATIONS[id]} terrain={terrain} />;
}

function pointsOf({ points, pointsCap }: CardData): string | undefined {
  if (typeof points !== 'object') return points?.toString().replace('-', '−');
  return pointsCap ? `${pointsCap}*` : `${points.each}/${points.every}`;
}

export interface GameCardProps {
  /** A project, a corporation or a prelude. One that the catalogue lacks is fetched as a picture. */
  id: Id;
  /** The folder of that picture. */
  folder?: 'cards' | 'corporations' | 'preludes';
  /** In pixels. By default the `--card-width` around it. */
  width?: number;
  /** Leaves the sentence out. */
  thumbnail?: boolean;
}

export const GameCard = memo(function GameCard({
  id,
  folder = 'cards',
  ...size
}: GameCardProps): ReactElement {
  const t = useText();
  const card = findCard(id);
  if (!card) return <AssetCard game="terraforming" kind={folder} id={id} {...size} />;
  const { kind, cost, tags, requires, points } = card;
  const name = cardName(t, id);
  const text = describeCard(t, card);
  const requirement = requires && describeRequirement(t, requires);
  const tokens = effectTokens(card);
  const type = t(`kind.${kind === 'blue' && card.action ? 'action' : kind}`);
  const label = [
    name,
    kind === 'prelude' ? type : t.list([type, quantity(t, cost, 'money')]),
    tags.length > 0 && t('face.tags', { tags: t.and(tags.map((tag) => t(`tag.${tag}`))) }),
    requirement && t('face.requires', { requirement }),
    typeof points === 'number' && t('points', { count: points }),
    text,
  ];
  return (
    <Card
      {...size}
      title={name}
      color={COLORS[kind]}
      type={type}
      label={label.filter(Boolean).join('. ')}
      cost={kind !== 'prelude' && <Coin amount={cost} />}
      picture={pictureOf(card)}
      requirement={requirement && capitalised(requirement)}
      tags={tags
        .filter((tag) => tag !== 'event')
        .map((tag, index) => (
          <Piece key={index} look={TAG_LOOKS[tag]} round />
        ))}
      effect={
        <span
          className={styles.tokens}
          style={
            {
              '--fit': Math.min(1, Math.max(0.66, Math.sqrt(72 / (text.length || 1)))),
            } as CSSProperties
          }
        >
          {tokens ||
            (typeof points === 'number' && <small>{t('victoryPoints', { count: points })}</small>)}
        </span>
      }
      text={unbroken(text)}
      points={pointsOf(card)}
    />
  );
});
