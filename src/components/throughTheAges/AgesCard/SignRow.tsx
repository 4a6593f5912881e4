import type { ReactElement } from 'react';
import { Token } from '../../ui/Token/Token';
import styles from './AgesCard.module.scss';
import type { Sign } from './signs';

export function SignRow({ signs }: { signs: readonly Sign[] }): ReactElement {
  return (
    <span className={styles.row}>
      {signs.map(({ figure, look, plate }, index) => (
        <span
          key={index}
          className={styles.sign}
          data-plate={plate}
          data-bare={!figure || undefined}
        >
          {figure}
          {look && <Token {...look} />}
        </span>
      ))}
    </span>
  );
}
