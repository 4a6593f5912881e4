import type { ReactElement } from 'react';
import { Panel, type PanelLayoutProps } from '../frame/Panel/Panel';
import { Coins, Stat } from './pieces/pieces';
import { useText } from './text';
import { cityOf, eraOf, type WondersViewProps } from './view';

/** A panel headed by the age and the viewer's coins. */
export function WondersPanel({
  state,
  userId,
  ...layout
}: WondersViewProps & PanelLayoutProps): ReactElement {
  const t = useText();
  const city = cityOf({ state, userId });
  return (
    <Panel
      eyebrow={eraOf(t, state)}
      aside={
        city && (
          <Stat spot={`coins:${userId}`}>
            <Coins count={city.coins} runs />
          </Stat>
        )
      }
      {...layout}
    />
  );
}
