import type { ReactElement } from 'react';
import { RESOURCES } from '../../../catalogue/terraforming/vocabulary';
import type { TerraformingPlayer } from '../../../protocol/terraforming';
import { myPosition } from '../../frame/players';
import { useText } from '../text';
import type { TerraformingViewProps } from '../view';
import styles from './ResourceStrip.module.scss';
import { StockAndProduction } from './StockAndProduction';

export interface HoldingsProps {
  player: TerraformingPlayer;
  /** Names the list for screen readers. */
  label: string;
  /** `stacked` puts each token above its number. */
  layout?: 'inline' | 'stacked';
}

/** A player's six stocks, each above its production. */
export function Holdings({ player, label, layout = 'inline' }: HoldingsProps): ReactElement {
  return (
    <ul className={styles.holdings} data-layout={layout} aria-label={label}>
      {RESOURCES.map((resource) => (
        <li key={resource}>
          <StockAndProduction
            player={player}
            resource={resource}
            classNames={{ stock: styles.stock, production: styles.production }}
          />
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
