import { type CSSProperties, memo, type ReactElement } from 'react';
import type { Sky } from '../../../catalogue/definition';
import { enumerate, plural } from '../../../catalogue/french';
import { findCard } from '../../../catalogue/terraforming/cards';
import { describeCard, describeRequirement } from '../../../catalogue/terraforming/describe';
import type { Card as CardData, CardKind, Tag } from '../../../catalogue/terraforming/vocabulary';
import { TAG_LABELS, unbroken } from '../../../catalogue/terraforming/words';
import type { Id } from '../../../protocol/action';
import { AssetCard } from '../../ui/AssetCard/AssetCard';
import { Card } from '../../ui/Card/Card';
import { Scene } from '../../ui/Scene/Scene';
import { TAG_LOOKS } from '../pieces/looks';
import { Coin, Piece } from '../pieces/pieces';
import { effectTokens } from './EffectTokens';
import styles from './GameCard.module.scss';
import { ILLUSTRATIONS } from './illustrations';

const KINDS: Record<CardKind, { color: string; type: string }> = {
  green: { color: '#256B3A', type: 'Projet' },
  blue: { color: '#1F55A0', type: 'Effet' },
  event: { color: '#A82E28', type: 'Événement' },
  corporation: { color: '#43305E', type: 'Corporation' },
  prelude: { color: '#9A2F6B', type: 'Prélude' },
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
  const card = findCard(id);
  if (!card) return <AssetCard game="terraforming" kind={folder} id={id} {...size} />;
  const { name, kind, cost, tags, requires, points } = card;
  const text = describeCard(card);
  const requirement = requires && describeRequirement(requires);
  const tokens = effectTokens(card);
  const type = kind === 'blue' && card.action ? 'Action' : KINDS[kind].type;
  const label = [
    name,
    kind === 'prelude' ? type : `${type}, ${cost} M€`,
    tags.length > 0 && `Badges : ${enumerate(tags.map((tag) => TAG_LABELS[tag]))}`,
    requirement && `Condition : ${requirement}`,
    typeof points === 'number' && `${points} PV`,
    text,
  ];
  return (
    <Card
      {...size}
      title={name}
      color={KINDS[kind].color}
      type={type}
      label={label.filter(Boolean).join('. ')}
      cost={kind !== 'prelude' && <Coin amount={cost} />}
      picture={pictureOf(card)}
      requirement={requirement}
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
            (typeof points === 'number' && <small>{plural(points, 'point')} de victoire</small>)}
        </span>
      }
      text={unbroken(text)}
      points={pointsOf(card)}
    />
  );
});
