import type { ReactElement } from 'react';
import { TAGS } from '../../../../catalogue/terraforming/vocabulary';
import type { TerraformingPlayer } from '../../../../protocol/terraforming';
import { TAG_LOOKS } from '../../pieces/looks';
import { Piece as Token } from '../../pieces/pieces';
import { useText } from '../../text';
import styles from './PlayerSeat.module.scss';

export function Tags({ tags }: Pick<TerraformingPlayer, 'tags'>): ReactElement {
  const t = useText();
  return (
    <ul className={styles.tags} aria-label={t('played.tags')}>
      {TAGS.filter((tag) => tags[tag]).map((tag) => (
        <li key={tag}>
          <Token look={TAG_LOOKS[tag]} round label={t(`tag.${tag}`)} />
          <b data-counter>{tags[tag]}</b>
        </li>
      ))}
    </ul>
  );
}
