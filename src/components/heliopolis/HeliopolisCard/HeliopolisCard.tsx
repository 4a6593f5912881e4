import type { ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { type CardFacts, type CardId, CARDS, isCardId } from '../../../catalogue/heliopolis/cards';
import { cardText } from '../../../catalogue/heliopolis/cardText';
import { describeGoods } from '../../../catalogue/heliopolis/words';
import type { Id } from '../../../protocol/action';
import { AssetCard } from '../../ui/AssetCard/AssetCard';
import { Card } from '../../ui/Card/Card';
import { Scene } from '../../ui/Scene/Scene';
import { Token } from '../../ui/Token/Token';
import { Amount, Amounts, CaseToken, GodToken } from '../pieces/pieces';
import { type Text, useText } from '../text';
import { CARD_ART, ERRAND_LOOKS, HOLDING_LOOKS } from './art';
import styles from './HeliopolisCard.module.scss';

export interface HeliopolisCardProps {
  /** An id that the catalogue lacks is shown as the server's picture. */
  id: Id;
  /** Leaves out the sentence. */
  thumbnail?: boolean;
  /** In pixels; the `--card-width` around it by default. */
  width?: number;
}

const COLORS = { action: '#862E14', building: '#0B554A' };

function Effect({ card }: { card: CardFacts }): ReactElement {
  const t = useText();
  if (card.kind === 'action') {
    return (
      <>
        <Amounts goods={card.gain} sign="+" />
        {card.opens && (
          <span className={styles.errand}>
            <Token {...ERRAND_LOOKS[card.opens]} />
          </span>
        )}
        {card.opens && !card.gain && t(`verb.${card.opens}`)}
      </>
    );
  }
  const { income, bonus } = card;
  if (!income && !bonus) return <span className={styles.perk}>{t('monument')}</span>;
  return (
    <span className={styles.perk}>
      {income && (
        <>
          <CaseToken type={income.at} />
          <Amounts goods={income.gain} sign="+" />
        </>
      )}
      {bonus && (
        <>
          <Amount good="POINTS" count={1} />/{bonus.every > 1 && bonus.every}
          <Token {...HOLDING_LOOKS[bonus.per]} />
        </>
      )}
    </span>
  );
}

function labelOf(t: Text, id: CardId): string {
  const card = CARDS[id];
  const words = { name: t(`card.${id}`), god: t(`god.${card.god}`), text: cardText(t, card) };
  if (card.kind === 'action') return t('label.action', words);
  const points = t('amount.POINTS', { count: card.points });
  return t('label.building', { ...words, cost: describeGoods(t, card.cost), points });
}

export function HeliopolisCard({ id, thumbnail, width }: HeliopolisCardProps): ReactElement {
  const t = useText();
  if (!isCardId(id))
    return (
      <AssetCard
        game="heliopolis"
        kind="cards"
        id={id}
        frame="gold"
        thumbnail={thumbnail}
        width={width}
      />
    );
  const card = CARDS[id];
  const [subject, sky] = CARD_ART[id];
  return (
    <Card
      frame="gold"
      title={t(`card.${id}`)}
      type={t(`kind.${card.kind}`)}
      color={COLORS[card.kind]}
      picture={
        <Scene seed={id} sky={sky} subject={subject} left={gameIcon('palm-tree')} terrain="dunes" />
      }
      ribbon={
        card.cost && (
          <span className={styles.cost}>
            <Amounts goods={card.cost} />
          </span>
        )
      }
      tags={<GodToken god={card.god} />}
      effect={<Effect card={card} />}
      text={cardText(t, card)}
      points={card.kind === 'building' ? card.points : undefined}
      label={labelOf(t, id)}
      thumbnail={thumbnail}
      width={width}
    />
  );
}
