import type { CSSProperties, ReactElement } from 'react';
import { range } from '../../../catalogue/lists';
import { findCard } from '../../../catalogue/throughTheAges/cards';
import { cardName, cardTitle } from '../../../catalogue/throughTheAges/words';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { CardScene } from '../AgesCard/CardScene';
import { SignRow } from '../AgesCard/SignRow';
import { signsOf } from '../AgesCard/signs';
import { FAMILY_LOOKS, familyOf } from '../pieces/families';
import { Mark } from '../pieces/pieces';
import { useText } from '../text';
import type { Holding } from './holdings';
import styles from './Plate.module.scss';

/** How many letters the longer of a title's two lines holds. */
function lineLengthOf(title: string): number {
  const breaks = [...title.matchAll(/[ -]/g)].map(({ index }) => index);
  return Math.min(title.length, ...breaks.map((at) => Math.max(at + 1, title.length - at - 1)));
}

function Workers({ count }: { count: number }): ReactElement {
  return (
    <span className={styles.workers} data-many={count > 4 || undefined}>
      {range(count).map((index) => (
        <Mark key={index} of="population" />
      ))}
      <b>{count}</b>
    </span>
  );
}

/** A card in play, at any size and shape. A small one keeps its picture and what lies on it. */
export function Plate({ card: id, note, isIdle, ...on }: Holding): ReactElement {
  const t = useText();
  const card = findCard(id);
  const title = cardTitle(t, id);
  const { workers = 0, blueTokens = 0, strength = 0, stagesBuilt, rival } = on;
  const style = {
    '--band': card && FAMILY_LOOKS[familyOf(card)].color,
    '--letters': lineLengthOf(title),
  } as CSSProperties;
  return (
    <span
      role="img"
      aria-label={[cardName(t, id), note].filter(Boolean).join(', ')}
      className={styles.card}
      data-idle={isIdle || undefined}
      style={style}
    >
      <b className={styles.band}>{title}</b>
      <span className={styles.picture}>
        {card && <CardScene card={card} ratio={3} />}
        <span className={styles.pieces}>
          {workers > 0 && <Workers count={workers} />}
          {blueTokens > 0 && (
            <b className={styles.stock}>
              {blueTokens}
              <Mark of="blueTokens" />
            </b>
          )}
          {strength > 0 && (
            <b className={styles.count}>
              +{strength}
              <Mark of="strength" />
            </b>
          )}
          {stagesBuilt !== undefined && card?.kind === 'wonder' && (
            <span className={styles.stages}>
              {card.stages.map((cost, stage) => (
                <b key={stage} data-built={stage < stagesBuilt || undefined}>
                  {cost}
                </b>
              ))}
            </span>
          )}
          {rival && (
            <span className={styles.count}>
              <PlayerMark color={rival} size={14} />
            </span>
          )}
        </span>
      </span>
      <span className={styles.effect}>
        {card && signsOf(card).map((signs, index) => <SignRow key={index} signs={signs} />)}
      </span>
    </span>
  );
}
