import { createContext, type ReactElement, useContext, useState } from 'react';
import type { Id } from '../../../protocol/action';
import { Card, type CardProps } from '../Card/Card';
import styles from './AssetCard.module.scss';

/** Where a server keeps the pictures of the ids that the catalogue lacks. */
export const AssetsBase = createContext('');

export interface AssetCardProps extends Pick<CardProps, 'frame' | 'text' | 'width' | 'thumbnail'> {
  /** The picture is `{assetsBase}/{game}/{kind}/{id}.png`. */
  game: string;
  /** The folder of its picture: `{assetsBase}/{game}/{kind}/{id}.png`. */
  kind: string;
  /** Names its picture's file, and the blank card if that fails to load. */
  id: Id;
  /** Its name; the id by default. */
  title?: string;
}

/** A card that the catalogue cannot draw: the server's picture, else a labelled blank. */
export function AssetCard({
  game,
  kind,
  id,
  title = String(id),
  ...card
}: AssetCardProps): ReactElement {
  const src = `${useContext(AssetsBase)}/${game}/${kind}/${encodeURIComponent(id)}.png`;
  const [failed, setFailed] = useState<string>();
  if (failed === src) return <Card title={title} color="#4A4458" {...card} />;
  return (
    <img
      className={styles.picture}
      style={{ width: card.width }}
      src={src}
      alt={title}
      onError={() => setFailed(src)}
    />
  );
}
