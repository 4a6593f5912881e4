import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { type Place, placeOf } from '../../../../catalogue/sevenWonders/city';
import { Piece } from '../../../wide/Piece/Piece';
import { useText } from '../../text';
import { titleOf } from '../../view';
import { drawnOn } from '../hints';
import type { DecisionProps } from '../props';
import { useTableText } from '../text';
import styles from './City.module.scss';
import { columnsOf } from './columns';
import { FarCity } from './FarCity';
import { NearCity } from './NearCity';

interface Props extends DecisionProps {
  /** Mine. Whoever only watches has none, and sees every city in full. */
  place: Place | undefined;
  className?: string;
  onOpen: (userId: string) => void;
  onOpenLeaders: () => void;
}

export function Cities(props: Props): ReactElement {
  const t = useText();
  const words = useTableText();
  const { state, userId, place, offers, onOpen, onChoose } = props;
  const cities = state.board?.cities ?? [];
  const places = cities.map((_city, seat) => placeOf(cities, seat));
  const common = { state, userId, onOpen };

  // The wonders of a row take the height that its cards leave. Each age sets two rows aside.
  function roomFor(row: (Place | undefined)[]): CSSProperties {
    const columns = row.flatMap((other) => columnsOf(other?.city.cards ?? []));
    const rows = Math.max(2 * (state.board?.age ?? 0), ...columns.map(({ length }) => length));
    return { '--rows': rows } as CSSProperties;
  }

  if (!place) {
    // Read like a clock: the top row from left to right, then the bottom row back.
    const top = places.length > 3 ? Math.ceil(places.length / 2) : 0;
    const rows = [places.slice(0, top), places.slice(top).reverse()];
    return (
      <div className={clsx(styles.cities, props.className)}>
        {rows.map(
          (row, index) =>
            row.length > 0 && (
              <div key={index} className={styles.near} style={roomFor(row)}>
                {row.map((other) => (
                  <NearCity key={other.city.userId} {...common} place={other} />
                ))}
              </div>
            ),
        )}
      </div>
    );
  }

  const seat = cities.indexOf(place.city);
  const clockwise = [...places.slice(seat), ...places.slice(0, seat)];
  const near = { left: clockwise[1], city: clockwise[0], right: clockwise.at(-1) };
  const far = clockwise.slice(2, -1);
  const way = offers.selected?.[offers.main]?.way;
  const stage = offers.selected?.stage?.way;
  const leaders = state.players?.[userId]?.leaderToChoose ?? [];
  const inHand = leaders.length > 0 && (
    <Piece
      className={styles.link}
      explanation={t.list(leaders.map(({ building }) => titleOf(t, building)))}
      onPick={props.onOpenLeaders}
    >
      {words('city.inHand', { count: leaders.length })}
    </Piece>
  );
  return (
    <div className={clsx(styles.cities, props.className)}>
      <div className={styles.near} style={roomFor(Object.values(near))}>
        {(['left', 'city', 'right'] as const).map(
          (where) =>
            near[where] && (
              <NearCity
                key={where}
                {...common}
                place={near[where]}
                relation={t(where === 'city' ? 'board.you' : `board.${where}`)}
                drawn={way && drawnOn(place.city, way, where)}
                onStage={where === 'city' && stage ? () => onChoose(stage.action) : undefined}
              >
                {where === 'city' && inHand}
              </NearCity>
            ),
        )}
      </div>
      {far.length > 0 && (
        <div className={styles.far}>
          {far.map((other) => (
            <FarCity key={other.city.userId} {...common} place={other} />
          ))}
        </div>
      )}
    </div>
  );
}
