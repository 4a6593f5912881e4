import type { ReactElement } from 'react';
import { RESOURCES } from '../../../catalogue/terraforming/vocabulary';
import { RESOURCE_LABELS, signed } from '../../../catalogue/terraforming/words';
import type { TerraformingPlayer } from '../../../protocol/terraforming';
import { myPosition } from '../../frame/players';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { THING_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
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
  player: { stock, production },
  label,
  layout = 'inline',
}: HoldingsProps): ReactElement {
  return (
    <ul className={styles.holdings} data-layout={layout} aria-label={label}>
      {RESOURCES.map((resource) => (
        <li key={resource}>
          <span className={styles.stock}>
            <Piece look={THING_LOOKS[resource]} label={RESOURCE_LABELS[resource]} />{' '}
            {stock[resource]}
          </span>
          <span className={styles.production}>
            <VisuallyHidden>production </VisuallyHidden>
            {signed(production[resource])}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The viewer's resources, from the moment they have a corporation. */
export function ResourceStrip(view: TerraformingViewProps): ReactElement | null {
  const player = myPosition(view);
  if (!player?.corporation) return null;
  return (
    <div className={styles.strip}>
      <Holdings player={player} label="Vos ressources" />
    </div>
  );
}
