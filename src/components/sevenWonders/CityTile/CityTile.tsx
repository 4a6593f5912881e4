import { type ReactElement, useState } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import type { WondersCard } from '../../../catalogue/sevenWonders/card';
import { cardOf } from '../../../catalogue/sevenWonders/cards';
import { describeEffect } from '../../../catalogue/sevenWonders/describe';
import { CARD_COLORS } from '../../../catalogue/sevenWonders/effects';
import { cardName, wonderName } from '../../../catalogue/sevenWonders/words';
import type { City, SevenWondersState } from '../../../protocol/sevenWonders';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { nameOf } from '../../frame/players';
import { Enlargeable } from '../../ui/Enlargeable/Enlargeable';
import { Icon } from '../../ui/Icon/Icon';
import { CARD_LOOKS } from '../art';
import { EffectTokens } from '../EffectTokens/EffectTokens';
import { GameCard } from '../GameCard/GameCard';
import { ConflictToken, Figures } from '../pieces/pieces';
import { useText } from '../text';
import { WonderBanner } from '../WonderBanner/WonderBanner';
import styles from './CityTile.module.scss';

export interface CityTileProps {
  state: SevenWondersState;
  city: City;
  /** What it is to the viewer: their own, or a neighbour. */
  relation?: string;
  /** Offers to lay its cards out. A television has nobody to ask. */
  canUnfold?: boolean;
}

/** Like the top of a stacked card: the effect where a token says it all, else the name. */
function Chip({
  card: { id, color, effect },
  owner,
}: {
  card: WondersCard;
  owner: string;
}): ReactElement {
  const t = useText();
  const isPlain = ['brown', 'grey', 'blue', 'red', 'green'].includes(color);
  const name = cardName(t, id);
  const label = `${name}. ${describeEffect(t, effect)}`;
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      data-spot={`card:${owner}:${id}`}
      className={styles.chip}
      style={{ background: CARD_LOOKS[color].band }}
    >
      {isPlain ? <EffectTokens effect={effect} /> : (t.find(`short.${id}`) ?? name)}
    </span>
  );
}

/** All that is public of one player. */
export function CityTile({ state, city, relation, canUnfold }: CityTileProps): ReactElement {
  const t = useText();
  const [isUnfolded, setUnfolded] = useState(false);
  const { userId, face, tokens, debt, buried } = city;
  const name = wonderName(t, city.wonder);
  const built = city.cards.map(cardOf);
  const cards = [
    ...CARD_COLORS.flatMap((color) => built.filter((card) => card.color === color)),
    ...city.leaders.map(cardOf),
  ];
  const readable = [...cards, ...buried.map(cardOf)];
  const isAwaited = state.awaited?.includes(userId);
  return (
    <li
      className={styles.city}
      aria-label={nameOf(state, userId)}
      data-spot={`seat:${userId}`}
      data-awaited={isAwaited || undefined}
    >
      <WonderBanner
        variant="tile"
        owner={userId}
        wonder={{ idname: city.wonder, name }}
        face={face}
        built={city.stages}
        title={<PlayerName state={state} userId={userId} />}
        caption={[`${name} ${face ?? ''}`, relation].filter(Boolean).join(' · ')}
      >
        <Figures city={city} />
      </WonderBanner>
      {isAwaited && (
        <span className={styles.awaited}>
          <Icon src={gameIcon('sands-of-time')} /> {t('city.choosing')}
        </span>
      )}
      <div className={styles.chips}>
        {cards.map((card) => (
          <Chip key={card.id} card={card} owner={userId} />
        ))}
        {buried.map((leader) => (
          <span key={leader} className={styles.chip}>
            {t('city.tomb', { leader: cardName(t, leader) })}
          </span>
        ))}
      </div>
      <p className={styles.conflicts}>
        {tokens.length === 0 && t('city.noConflict')}
        {tokens.map((token, index) => (
          <span key={index} className={styles.token} data-spot={`token:${userId}:${index}`}>
            <ConflictToken points={token} />
          </span>
        ))}
        {debt > 0 && <b className={styles.debt}>{t('debts', { count: debt })}</b>}
      </p>
      {canUnfold && readable.length > 0 && (
        <button
          type="button"
          className={styles.unfold}
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? t('city.fold') : t('city.unfold', { count: readable.length })}
        </button>
      )}
      {isUnfolded && (
        <div className={styles.cards}>
          {readable.map((card) => (
            <Enlargeable
              key={card.id}
              title={cardName(t, card.id)}
              enlarged={<GameCard id={card.id} />}
            >
              <GameCard id={card.id} thumbnail width={78} />
            </Enlargeable>
          ))}
        </div>
      )}
    </li>
  );
}
