import type { CSSProperties, ReactElement } from 'react';
import { findCard } from '../../../catalogue/terraforming/cards';
import { cardName, quantity } from '../../../catalogue/terraforming/words';
import type { ListedCard } from '../../../protocol/terraforming';
import { Enlargeable } from '../../ui/Enlargeable/Enlargeable';
import { GameCard, type GameCardProps } from '../GameCard/GameCard';
import { THING_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { useText } from '../text';
import styles from './CardGrid.module.scss';

export interface CardGridProps extends Pick<GameCardProps, 'folder'> {
  cards: readonly ListedCard[];
  columns?: number;
}

/** Cards to consult, with what lies on them. A tap enlarges one. */
export function CardGrid({ cards, folder, columns = 3 }: CardGridProps): ReactElement {
  const t = useText();
  return (
    <div className={styles.room}>
      <ul className={styles.grid} style={{ '--columns': columns } as CSSProperties}>
        {cards.map(({ value, resources, used }) => {
          const holds = findCard(value)?.holds;
          return (
            <li key={value}>
              <Enlargeable
                title={cardName(t, value)}
                enlarged={<GameCard id={value} folder={folder} />}
              >
                <GameCard id={value} folder={folder} thumbnail={columns > 2} />
              </Enlargeable>
              <span className={styles.marks}>
                {holds && resources !== undefined && (
                  <b>
                    {resources}{' '}
                    <Piece look={THING_LOOKS[holds]} label={quantity(t, resources, holds)} />
                  </b>
                )}
                {used && <b>{t('used')}</b>}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
