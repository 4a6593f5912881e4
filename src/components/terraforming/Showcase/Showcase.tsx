import type { ReactElement } from 'react';
import { cardName } from '../../../catalogue/terraforming/words';
import type { Id } from '../../../protocol/action';
import { Enlargeable } from '../../ui/Enlargeable/Enlargeable';
import { GameCard } from '../GameCard/GameCard';
import { useText } from '../text';
import styles from './Showcase.module.scss';

export interface ShowcaseProps {
  /** The card that a decision is about. Without one, nothing is drawn. */
  id: Id | undefined;
}

/** One card, as large as the room that the rest of the panel leaves. */
export function Showcase({ id }: ShowcaseProps): ReactElement | null {
  const t = useText();
  if (id === undefined) return null;
  return (
    <div className={styles.showcase}>
      <div className={styles.card} data-spot={`card:${id}`}>
        <Enlargeable title={cardName(t, id)}>
          <GameCard id={id} />
        </Enlargeable>
      </div>
    </div>
  );
}
