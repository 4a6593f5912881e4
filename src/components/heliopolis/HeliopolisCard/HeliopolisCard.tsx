import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import { gameIcon } from '../../../catalogue/gameIcon';
import { type CardFacts, CARDS, isCardId } from '../../../catalogue/heliopolis/cards';
import { cardText } from '../../../catalogue/heliopolis/cardText';
import { describeGoods, GOD_NAMES } from '../../../catalogue/heliopolis/goods';
import type { Id } from '../../../protocol/action';
import { AssetCard } from '../../ui/AssetCard/AssetCard';
import { Card } from '../../ui/Card/Card';
import { Scene } from '../../ui/Scene/Scene';
import { Token } from '../../ui/Token/Token';
import { Amount, Amounts, CaseToken, GodToken } from '../pieces/pieces';
import { CARD_ART, ERRAND_LOOKS, ERRAND_VERBS, HOLDING_LOOKS } from './art';
import styles from './HeliopolisCard.module.scss';

export interface HeliopolisCardProps {
  /** An id that the catalogue lacks is shown as the server's picture. */
  id: Id;
  /** Leaves out the sentence. */
  thumbnail?: boolean;
  /** In pixels; the `--card-width` around it by default. */
  width?: number;
}

const KINDS = {
  action: { type: 'Action', color: '#862E14' },
  building: { type: 'Bâtiment', color: '#0B554A' },
};

function Effect({ card }: { card: CardFacts }): ReactElement {
  if (card.kind === 'action') {
    return (
      <>
        <Amounts goods={card.gain} sign="+" />
        {card.opens && (
          <span className={styles.errand}>
            <Token {...ERRAND_LOOKS[card.opens]} />
          </span>
        )}
        {card.opens && !card.gain && ERRAND_VERBS[card.opens]}
      </>
    );
  }
  const { income, bonus } = card;
  if (!income && !bonus) return <span className={styles.perk}>Monument</span>;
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

function labelOf(card: CardFacts): string {
  const identity = `${card.name}, ${KINDS[card.kind].type.toLowerCase()}, symbole ${GOD_NAMES[card.god]}.`;
  const price =
    card.kind === 'building'
      ? ` Coûte ${describeGoods(card.cost)}, vaut ${plural(card.points, 'point')}.`
      : '';
  return `${identity}${price} ${cardText(card)}`;
}

export function HeliopolisCard({ id, thumbnail, width }: HeliopolisCardProps): ReactElement {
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
      title={card.name}
      {...KINDS[card.kind]}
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
      text={cardText(card)}
      points={card.kind === 'building' ? card.points : undefined}
      label={labelOf(card)}
      thumbnail={thumbnail}
      width={width}
    />
  );
}
