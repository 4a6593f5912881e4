import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { cardName } from '../../../catalogue/terraforming/words';
import type { Id } from '../../../protocol/action';
import { Carousel } from '../../ui/Carousel/Carousel';
import { Enlargeable } from '../../ui/Enlargeable/Enlargeable';
import { Glyph } from '../../ui/Glyph/Glyph';
import { GameCard, type GameCardProps } from '../GameCard/GameCard';
import { useText } from '../text';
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

function TickedCard({ isTicked, ...card }: GameCardProps & { isTicked: boolean }): ReactElement {
  return (
    <span className={styles.card} data-spot={`card:${card.id}`}>
      <GameCard {...card} />
      {isTicked && (
        <span className={styles.tick}>
          <Glyph name="check" />
        </span>
      )}
    </span>
  );
}

/** The cards, one at a time and large. */
export function CardCarousel({
  ids,
  folder,
  ticked = [],
  label,
  index,
  onIndexChange,
  caption,
}: CardBrowserProps): ReactElement {
  const t = useText();
  return (
    <Carousel
      label={label}
      index={index}
      onIndexChange={onIndexChange}
      caption={caption && <span className={styles.caption}>{caption}</span>}
    >
      {ids.map((id) => (
        <Enlargeable key={id} title={cardName(t, id)}>
          <TickedCard id={id} folder={folder} isTicked={ticked.includes(id)} />
        </Enlargeable>
      ))}
    </Carousel>
  );
}

/** All the cards, small: a row, or a grid on a phone held sideways. */
export function CardFan({
  ids,
  folder,
  ticked = [],
  dimmed = [],
  index,
  onIndexChange,
}: CardBrowserProps): ReactElement | null {
  const t = useText();
  const fan = useRef<HTMLUListElement>(null);

  useEffect(() => {
    const current = fan.current?.children[index];
    if (!fan.current || !(current instanceof HTMLElement)) return;
    fan.current.scrollLeft =
      current.offsetLeft - (fan.current.clientWidth - current.offsetWidth) / 2;
    fan.current.scrollTop =
      current.offsetTop - (fan.current.clientHeight - current.offsetHeight) / 2;
  }, [index]);

  if (ids.length < 2) return null;
  return (
    <ul ref={fan} className={styles.fan} aria-label={t('cards.all')}>
      {ids.map((id, position) => (
        <li key={id} data-dimmed={dimmed.includes(id) || undefined}>
          <span aria-hidden>
            <TickedCard id={id} folder={folder} isTicked={ticked.includes(id)} thumbnail />
          </span>
          <button
            type="button"
            aria-label={t(ticked.includes(id) ? 'cards.seeChosen' : 'cards.see', {
              card: cardName(t, id),
            })}
            data-control={`card:${id}`}
            aria-current={position === index}
            onClick={() => onIndexChange(position)}
          />
        </li>
      ))}
    </ul>
  );
}

/** A hand: one card shown large, above a fan of all of them. */
export function CardBrowser(props: CardBrowserProps): ReactElement {
  return (
    <div className={styles.browser}>
      <CardCarousel {...props} />
      <CardFan {...props} />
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
