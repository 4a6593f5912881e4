import type { ReactElement } from 'react';
import { RESOURCES } from '../../../catalogue/terraforming/vocabulary';
import { signed } from '../../../catalogue/terraforming/words';
import type { TerraformingPlayer } from '../../../protocol/terraforming';
import { myPosition } from '../../frame/players';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { THING_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { useText } from '../text';
import type { TerraformingViewProps } from '../view';
import styles from './ResourceStrip.module.scss';

export interface HoldingsProps {
  player: TerraformingPlayer;
  /** Names the list for screen readers. */
  label: string;
  /** `stacked` puts each token above its number. */
  layout?: 'inline' | 'stacked';
}

/** A player's six stocks, each above its production. */
export function Holdings({
  player: { userId, stock, production },
  label,
  layout = 'inline',
}: HoldingsProps): ReactElement {
  const t = useText();
  return (
    <ul className={styles.holdings} data-layout={layout} aria-label={label}>
      {RESOURCES.map((resource) => (
        <li key={resource}>
          <span className={styles.stock} data-spot={`stock:${userId}:${resource}`}>
            <Piece look={THING_LOOKS[resource]} label={t(`stock.${resource}`)} />{' '}
            <span data-counter>{stock[resource]}</span>
          </span>
          <span className={styles.production} data-spot={`production:${userId}:${resource}`}>
            <VisuallyHidden>{t('board.production')} </VisuallyHidden>
            <span data-counter>{signed(production[resource])}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The viewer's resources, from the moment they have a corporation. */
export function ResourceStrip(view: TerraformingViewProps): ReactElement | null {
  const t = useText();
  const player = myPosition(view);
  if (!player?.corporation) return null;
  return (
    <div className={styles.strip} data-spot="mine">
      <Holdings player={player} label={t('board.myResources')} />
    </div>
  );
}
