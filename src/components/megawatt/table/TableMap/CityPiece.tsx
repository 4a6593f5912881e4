import type { ReactElement } from 'react';
import type { City } from '../../../../catalogue/megawatt/france';
import { myPosition, nameOf } from '../../../frame/players';
import { Piece } from '../../../wide/Piece/Piece';
import type { Label } from '../../FranceMap/labels';
import { CityHouses } from '../../FranceMap/layers';
import { useTableText } from '../text';
import type { AreaProps, Play } from '../usePlay';
import styles from './TableMap.module.scss';

/** What a house there would cost the viewer, whether or not it is their turn. */
export function priceIn(
  { view: { state, userId }, build }: Play,
  city: string,
): number | undefined {
  return build?.offers.get(city)?.price ?? state.cities?.[userId]?.[city]?.value;
}

interface Props extends AreaProps {
  city: City;
  /** Where its price is drawn, which takes a click too. */
  tag: Label | undefined;
  selected: boolean;
  onPoint: (isPointed: boolean) => void;
}

export function CityPiece({ play, city, tag, selected, onPoint }: Props): ReactElement {
  const words = useTableText();
  const { view, build, power, pick, onChoose } = play;
  const { state, userId } = view;
  const me = myPosition(view);
  const owners = state.board?.houses[city.key] ?? [];
  const offer = build?.offers.get(city.key);
  const price = priceIn(play, city.key);
  const name = price === undefined ? city.name : words('city.offer', { city: city.name, price });
  const names = words.and(owners.map((owner) => nameOf(state, owner)));

  function obstacle(): string {
    if (owners.includes(userId)) return words('city.mine');
    if (price === undefined) return words('city.full');
    return words('city.short', { missing: price - (me?.money ?? 0) });
  }

  return (
    <Piece
      as="g"
      transform={`translate(${city.x} ${city.y})`}
      className={styles.city}
      label={names ? words('city.owners', { city: name, names }) : name}
      selected={selected}
      reason={build && !offer ? obstacle() : undefined}
      control={`city:${city.key}`}
      onPoint={onPoint}
      onPick={
        offer &&
        (() => {
          pick.city(city.name);
          onChoose(offer.action);
        })
      }
    >
      <circle
        className={styles.halo}
        r="20"
        data-powered={me?.cities.slice(0, power?.powered ?? 0).includes(city.key) || undefined}
      />
      <circle
        className={styles.site}
        r={owners.length > 0 ? 13.5 : 8.5}
        data-built={owners.length > 0 || undefined}
      />
      {offer && tag && (
        <rect
          x={tag.x - city.x - tag.width / 2}
          y={tag.y - city.y - tag.height / 2}
          width={tag.width}
          height={tag.height}
          fill="transparent"
        />
      )}
      <CityHouses state={state} city={city.key} />
    </Piece>
  );
}
