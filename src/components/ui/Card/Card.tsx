import clsx from 'clsx';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { Icon } from '../Icon/Icon';
import styles from './Card.module.scss';

export interface CardProps {
  /** Printed in the top band, smaller as it gets longer. */
  title: string;
  /** How many letters of it are drawn at full size. */
  titleRoom?: number;
  /** A dark frame for Mars, a gold one for antiquity. */
  frame?: 'dark' | 'gold';
  /** The colour of the band and the type label; dark enough for white text. */
  color: string;
  /** A price token, in the band. */
  cost?: ReactNode;
  /** Resource tokens, hung on a ribbon. */
  ribbon?: ReactNode;
  /** Usually a `Scene`. */
  picture?: ReactNode;
  /** A badge that says what must hold before it may be played. */
  requirement?: ReactNode;
  /** Round tokens, down the right of the picture. */
  tags?: ReactNode;
  /** The word on the ribbon under the picture. */
  type?: string;
  /** The effect as tokens. */
  effect?: ReactNode;
  /** The effect as a sentence. A thumbnail leaves it out. */
  text?: string;
  /** How many letters of it are drawn at full size, at the picture's expense. */
  textRoom?: number;
  /** What it scores, on a seal in the corner. */
  points?: string | number;
  /** Draws the small form, for a row or a list of many. */
  thumbnail?: boolean;
  /** Everything the card shows, as a screen reader should say it. Its title and text by default. */
  label?: string;
  /** In pixels. By default the `--card-width` around it, else 200. */
  width?: number;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** Shrinks text that is longer than its box was drawn for. */
const fit = (length: number, room: number, least: number): number =>
  Math.max(least, Math.min(1, Math.sqrt(room / length)));

/** The drawn card: 20 × 28 em, so that everything on it scales with its width. */
export function Card({
  title,
  frame = 'dark',
  color,
  text = '',
  points,
  thumbnail,
  ...parts
}: CardProps): ReactElement {
  const longestWord = Math.max(...title.split(/[ -]/).map((word) => word.length));
  const style = {
    '--band': color,
    '--card-width': parts.width && `${parts.width}px`,
    '--title-fit': Math.min(
      fit(title.length, parts.titleRoom ?? (thumbnail ? 12 : 17), 0.62),
      (thumbnail ? 11 : 16) / longestWord,
    ),
    '--text-fit': fit(text.length, parts.textRoom ?? (points === undefined ? 80 : 56), 0.6),
  } as CSSProperties;
  return (
    <span
      role="img"
      aria-label={parts.label ?? [title, text].filter(Boolean).join('. ')}
      className={clsx(styles.card, styles[frame], thumbnail && styles.thumbnail, parts.className)}
      data-points={points !== undefined || undefined}
      style={style}
    >
      <span className={styles.face}>
        <span className={styles.band}>
          {parts.cost && <span className={styles.cost}>{parts.cost}</span>}
          <b className={styles.title}>{title}</b>
        </span>
        <span className={styles.picture}>
          {parts.picture}
          {parts.ribbon && <span className={styles.ribbon}>{parts.ribbon}</span>}
          {parts.requirement && <span className={styles.requirement}>{parts.requirement}</span>}
          <span className={styles.tags}>{parts.tags}</span>
        </span>
        {parts.type && <span className={styles.type}>{parts.type}</span>}
        {parts.effect && <span className={styles.effect}>{parts.effect}</span>}
        {text && !thumbnail && <span className={styles.text}>{text}</span>}
        {points !== undefined && (
          <span className={styles.points} data-long={String(points).length > 2 || undefined}>
            {frame === 'gold' && <Icon src={gameIcon('laurels')} className={styles.laurels} />}
            <b>{points}</b>
          </span>
        )}
      </span>
    </span>
  );
}
