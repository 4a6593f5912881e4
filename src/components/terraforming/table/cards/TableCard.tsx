import type { ReactElement, ReactNode } from 'react';
import { findCard } from '../../../../catalogue/terraforming/cards';
import { quantity } from '../../../../catalogue/terraforming/words';
import type { Id } from '../../../../protocol/action';
import type { ListedCard } from '../../../../protocol/terraforming';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { Piece } from '../../../wide/Piece/Piece';
import { Tag, type TagProps } from '../../../wide/Piece/Tag';
import { GameCard, type GameCardProps } from '../../GameCard/GameCard';
import type { Text } from '../../text';
import type { Handle } from '../usePlay';
import styles from './TableCard.module.scss';

export interface TableCardProps extends Handle, Pick<GameCardProps, 'folder' | 'thumbnail'> {
  id: Id;
  /** Hung under the card. */
  tag?: string;
  /** In place of `tag`, where cards lie close together. */
  shortTag?: ReactNode;
  tone?: TagProps['tone'];
  /** Under its enlargement. */
  remark?: ReactNode;
  /** Marks it as picked, or gives its rank among those picked. */
  tick?: boolean | number;
  /** Another name for motion than `card:<id>`. */
  spot?: string;
}

/** What lies on a card in play. */
export function loadOf(t: Text, { value, resources }: ListedCard): string | undefined {
  const holds = findCard(value)?.holds;
  return holds && resources !== undefined ? quantity(t, resources, holds) : undefined;
}

/** A card on the table, enlarged when pointed at. */
export function TableCard(props: TableCardProps): ReactElement {
  const { id, folder, thumbnail, tag, shortTag, tone, remark, tick, spot, ...handle } = props;
  const usualTone = handle.reason ? 'off' : handle.onPick ? 'go' : 'paper';
  return (
    <Piece
      {...handle}
      spot={`card:${id} ${spot ?? ''}`}
      className={styles.card}
      explanation={
        <>
          <GameCard id={id} folder={folder} />
          {remark && <b className={styles.remark}>{remark}</b>}
        </>
      }
    >
      <GameCard id={id} folder={folder} thumbnail={thumbnail} />
      {tick && <b className={styles.tick}>{tick === true ? <Glyph name="check" /> : tick}</b>}
      {tag && (
        <Tag tone={tone ?? usualTone}>
          <span className={styles.long}>{tag}</span>
          <span className={styles.short}>{shortTag ?? tag}</span>
        </Tag>
      )}
    </Piece>
  );
}
