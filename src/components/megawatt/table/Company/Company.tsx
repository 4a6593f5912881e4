import type { CSSProperties, ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { figuresFor } from '../../../../catalogue/megawatt/figures';
import type { MegawattPlayer } from '../../../../protocol/megawatt';
import { Icon } from '../../../ui/Icon/Icon';
import { Piece } from '../../../wide/Piece/Piece';
import { Points } from '../../../wide/Seat/Points';
import { Seat } from '../../../wide/Seat/Seat';
import { powered } from '../../ending';
import { Fortune, FuelAmounts, Houses } from '../../pieces/pieces';
import { capacityOf, scoreOf } from '../facts';
import { useTableText } from '../text';
import type { AreaProps } from '../usePlay';
import styles from './Company.module.scss';
import { Network } from './Network';
import { OwnedPlant } from './OwnedPlant';

/** A player's money, cities, plants, fuel and score. A plant over the limit waits on the desk. */
export function Company({ play, player }: AreaProps & { player: MegawattPlayer }): ReactElement {
  const words = useTableText();
  const { userId, cities, plants, fuel } = player;
  const players = play.view.state.board?.players ?? [];
  const { plantLimit } = figuresFor(players.length);
  return (
    <Seat
      {...play.view}
      owner={userId}
      className={styles.company}
      aside={
        <span className={styles.wealth}>
          <Fortune player={player} /> <Houses count={cities.length} of="built" />
        </span>
      }
    >
      <Network state={play.view.state} player={player} />
      <div className={styles.room}>
        <div
          className={styles.plants}
          data-limit={plantLimit}
          style={{ '--limit': plantLimit } as CSSProperties}
        >
          {Array.from({ length: plantLimit }, (_item, place) => {
            const plant = plants[place];
            return plant === undefined ? (
              <i key={-place} className={styles.vacant} />
            ) : (
              <OwnedPlant key={plant} play={play} plant={plant} owner={userId} />
            );
          })}
        </div>
      </div>
      <div className={styles.foot}>
        <span className={styles.stock} data-spot={`stock:${userId}`}>
          <FuelAmounts fuel={fuel} />
        </span>
        <Piece className={styles.capacity} explanation={words('score.capacity')}>
          {words('seat.capacity', { output: capacityOf(plants) })}
        </Piece>
        <Points
          total={powered(player)}
          unit={<Icon src={gameIcon('power-lightning')} label={words('score.unit')} />}
          {...scoreOf(words, player)}
        />
      </div>
    </Seat>
  );
}
