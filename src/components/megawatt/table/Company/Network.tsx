import type { CSSProperties, ReactElement } from 'react';
import { range } from '../../../../catalogue/lists';
import type { MegawattPlayer, MegawattState } from '../../../../protocol/megawatt';
import { colorOf } from '../../../frame/players';
import { PLAYER_MARKS } from '../../../ui/PlayerMark/shapes';
import { goalsOf } from '../../ending';
import { useTableText } from '../text';
import styles from './Company.module.scss';

/** How far a network is from ending the game. A gap marks where age II begins. */
export function Network({
  state,
  player,
}: {
  state: MegawattState;
  player: MegawattPlayer;
}): ReactElement {
  const words = useTableText();
  const { step2Cities, endCities } = goalsOf(state);
  const built = player.cities.length;
  return (
    <div
      role="img"
      aria-label={words('seat.network', { built, endCities })}
      className={styles.network}
      style={{ '--built': PLAYER_MARKS[colorOf(state, player.userId)].fill } as CSSProperties}
    >
      {range(endCities).map((city) => (
        <i
          key={city}
          data-built={city < built || undefined}
          data-gap={city === step2Cities || undefined}
        />
      ))}
    </div>
  );
}
