import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { columnsFor, type Room } from './columnsFor';
import type { Holding } from './holdings';
import { Plate } from './Plate';
import styles from './Tableau.module.scss';

export interface TableauProps {
  /** The cards in play, in order. */
  holdings: readonly Holding[];
  /** Puts a card's drawing in something that can be pointed at. */
  wrap?: (plate: ReactElement, holding: Holding) => ReactNode;
}

/** In square pixels: below it, a card's workers would hide its picture. */
const LEAST_AREA = 1000;

/**
 * A civilisation's cards, which share out the height that their column has left. In very little
 * room, those that take workers are left out.
 */
export function Tableau({ holdings, wrap = (plate) => plate }: TableauProps): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  const [room, setRoom] = useState<Room>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    const measure = (): void =>
      setRoom({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const isCramped = room.width > 0 && room.width * room.height < holdings.length * LEAST_AREA;
  const shown = isCramped ? holdings.filter(({ workers }) => workers === undefined) : holdings;
  const gridTemplateColumns = `repeat(${columnsFor(shown.length, room)}, minmax(0, 1fr))`;
  return (
    <ul ref={list} className={styles.tableau} style={{ gridTemplateColumns }}>
      {shown.map((holding, index) => (
        <li key={`${holding.card} ${index}`}>{wrap(<Plate {...holding} />, holding)}</li>
      ))}
    </ul>
  );
}
