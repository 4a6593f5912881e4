import type { ReactElement } from 'react';
import { Panel, type PanelLayoutProps } from '../frame/Panel/Panel';
import { Coins, Stat } from './pieces/pieces';
import { cityOf, eraOf, type WondersViewProps } from './view';

/** A panel headed by the age and the viewer's coins. */
export function WondersPanel({
  state,
  userId,
  ...layout
}: WondersViewProps & PanelLayoutProps): ReactElement {
  const city = cityOf({ state, userId });
  return (
    <Panel
      eyebrow={eraOf(state)}
      aside={
        city && (
          <Stat>
            <Coins count={city.coins} />
          </Stat>
        )
      }
      {...layout}
    />
  );
}
