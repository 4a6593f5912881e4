import type { CSSProperties, ReactElement } from 'react';
import { Enlargeable } from '../../ui/Enlargeable/Enlargeable';
import { Selectable } from '../../ui/Selectable/Selectable';
import { PlantCard } from '../PlantCard/PlantCard';
import { useText } from '../text';
import styles from './PlantRow.module.scss';

export interface PlantRowProps {
  /** Each by its price, which is its number, in the order shown. */
  plants: readonly number[];
  /** How many fit across; by default 4, or 3 for a market of five or six. */
  columns?: number;
  /** Makes the plants something to pick. Otherwise a tap enlarges them. */
  picker?: {
    selected: number | undefined;
    onSelect: (plant: number) => void;
    /** Why a plant cannot be picked. */
    reasonFor?: (plant: number) => string | undefined;
  };
}

export function PlantRow({
  plants,
  columns = plants.length > 4 ? 3 : 4,
  picker,
}: PlantRowProps): ReactElement {
  const t = useText();
  return (
    <ul className={styles.row} style={{ '--columns': columns } as CSSProperties}>
      {plants.map((plant) => (
        <li key={plant} data-spot={`plant:${plant}`}>
          {picker ? (
            <Selectable
              selected={plant === picker.selected}
              reason={picker.reasonFor?.(plant)}
              control={`plant:${plant}`}
              onClick={() => picker.onSelect(plant)}
            >
              <PlantCard price={plant} />
            </Selectable>
          ) : (
            <Enlargeable title={t('plant.name', { plant })}>
              <PlantCard price={plant} />
            </Enlargeable>
          )}
        </li>
      ))}
    </ul>
  );
}
