import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { cardName } from '../../../catalogue/terraforming/cards';
import type { Id } from '../../../protocol/action';
import { Carousel } from '../../ui/Carousel/Carousel';
import { Enlargeable } from '../../ui/Enlargeable/Enlargeable';
import { Glyph } from '../../ui/Glyph/Glyph';
import { type GameCardProps, GameCard } from '../GameCard/GameCard';
import styles from './CardBrowser.module.scss';

export interface CardBrowserProps extends Pick<GameCardProps, 'folder'> {
  /** Names the cards for screen readers. */
  label: string;
  ids: readonly Id[];
  /** The card shown large. */
  index: number;
  onIndexChange: (index: number) => void;
  /** Said of the card shown large. */
  caption?: ReactNode;
  /** The cards that are ticked. */
  ticked?: readonly Id[];
  /** The cards that cannot be used. */
  dimmed?: readonly Id[];
}

/** A hand: one card shown large, above a fan of all of them. */
export function CardBrowser({
  ids,
  folder,
  ticked = [],
  dimmed = [],
  ...carousel
}: CardBrowserProps): ReactElement {
  const { index, onIndexChange } = carousel;
  const fan = useRef<HTMLUListElement>(null);

  useEffect(() => {
    const current = fan.current?.children[index];
    if (fan.current && current instanceof HTMLElement)
      fan.current.scrollLeft =
        current.offsetLeft - (fan.current.clientWidth - current.offsetWidth) / 2;
  }, [index]);

  const drawn = (id: Id, thumbnail?: boolean): ReactElement => (
    <span className={styles.card}>
      <GameCard id={id} folder={folder} thumbnail={thumbnail} />
      {ticked.includes(id) && (
        <span className={styles.tick}>
          <Glyph name="check" />
        </span>
      )}
    </span>
  );
  return (
    <div className={styles.browser}>
      <Carousel {...carousel}>
        {ids.map((id) => (
          <Enlargeable key={id} title={cardName(id)}>
            {drawn(id)}
          </Enlargeable>
        ))}
      </Carousel>
      {ids.length > 1 && (
        <ul ref={fan} className={styles.fan} aria-label="Toutes les cartes">
          {ids.map((id, position) => (
            <li key={id} data-dimmed={dimmed.includes(id) || undefined}>
              <span aria-hidden>{drawn(id, true)}</span>
              <button
                type="button"
                aria-label={`Voir ${cardName(id)}${ticked.includes(id) ? ', choisie' : ''}`}
                aria-current={position === index}
                onClick={() => onIndexChange(position)}
              />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** "Jouable", or why not. */
export function Verdict({
  refusal,
  children,
}: {
  refusal?: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <b className={styles.verdict} data-refused={refusal !== undefined || undefined}>
      <Glyph name={refusal ? 'close' : 'check'} /> {refusal ?? children}
    </b>
  );
}
