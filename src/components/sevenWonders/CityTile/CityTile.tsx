import { type ReactElement, useState } from 'react';
import { plural } from '../../../catalogue/french';
import { gameIcon } from '../../../catalogue/gameIcon';
import type { WondersCard } from '../../../catalogue/sevenWonders/card';
import { cardOf } from '../../../catalogue/sevenWonders/cards';
import { shieldsOf } from '../../../catalogue/sevenWonders/city';
import { describeEffect } from '../../../catalogue/sevenWonders/describe';
import { CARD_COLORS } from '../../../catalogue/sevenWonders/effects';
import { wonderOf } from '../../../catalogue/sevenWonders/wonders';
import type { City, SevenWondersState } from '../../../protocol/sevenWonders';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { nameOf } from '../../frame/players';
import { Enlargeable } from '../../ui/Enlargeable/Enlargeable';
import { Icon } from '../../ui/Icon/Icon';
import { Token } from '../../ui/Token/Token';
import { CARD_LOOKS } from '../art';
import { EffectTokens } from '../EffectTokens/EffectTokens';
import { GameCard } from '../GameCard/GameCard';
import { Coins, Shields, Stat } from '../pieces/pieces';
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
function Chip({ card: { name, color, effect } }: { card: WondersCard }): ReactElement {
  const isPlain = ['brown', 'grey', 'blue', 'red', 'green'].includes(color);
  const label = `${name}. ${describeEffect(effect)}`;
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={styles.chip}
      style={{ background: CARD_LOOKS[color].band }}
    >
      {isPlain ? (
        <EffectTokens effect={effect} />
      ) : (
        name.replace(/^Guilde des (.)/, (_start, initial: string) => initial.toUpperCase())
      )}
    </span>
  );
}

/** All that is public of one player. */
export function CityTile({ state, city, relation, canUnfold }: CityTileProps): ReactElement {
  const [isUnfolded, setUnfolded] = useState(false);
  const { userId, face, tokens, debt, buried } = city;
  const { id, name } = wonderOf(city.wonder);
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
      data-awaited={isAwaited || undefined}
    >
      <WonderBanner
        variant="tile"
        wonder={{ idname: id, name }}
        face={face}
        built={city.stages}
        title={<PlayerName state={state} userId={userId} />}
        caption={[`${name} ${face ?? ''}`, relation].filter(Boolean).join(' · ')}
      >
        <Stat>
          <Coins count={city.coins} />
        </Stat>
        <Stat>
          <Shields count={shieldsOf(city)} />
        </Stat>
      </WonderBanner>
      {isAwaited && (
        <span className={styles.awaited}>
          <Icon src={gameIcon('sands-of-time')} /> choisit
        </span>
      )}
      <div className={styles.chips}>
        {cards.map((card) => (
          <Chip key={card.id} card={card} />
        ))}
        {buried.map((leader) => (
          <span key={leader} className={styles.chip}>
            Tombeau : {cardOf(leader).name}
          </span>
        ))}
      </div>
      <p className={styles.conflicts}>
        {tokens.length === 0 && 'Aucun conflit'}
        {tokens.map((token, index) => (
          <Token
            key={index}
            className={styles.token}
            color={token > 0 ? '#F2C572' : '#D9CFD2'}
            round={token > 0}
            label={token > 0 ? `Victoire +${token}` : 'Défaite −1'}
          >
            {token > 0 ? `+${token}` : '−1'}
          </Token>
        ))}
        {debt > 0 && <b className={styles.debt}>{plural(debt, 'dette')}</b>}
      </p>
      {canUnfold && readable.length > 0 && (
        <button
          type="button"
          className={styles.unfold}
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? 'Ranger les cartes' : `Voir ${plural(readable.length, 'carte')}`}
        </button>
      )}
      {isUnfolded && (
        <div className={styles.cards}>
          {readable.map((card) => (
            <Enlargeable key={card.id} title={card.name} enlarged={<GameCard id={card.id} />}>
              <GameCard id={card.id} thumbnail width={78} />
            </Enlargeable>
          ))}
        </div>
      )}
    </li>
  );
}
