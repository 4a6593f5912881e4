import type { ReactElement, ReactNode } from 'react';
import styles from './FigureTable.module.scss';

interface Props {
  head: ReactNode[];
  /** The first cell of each names it. */
  rows: ReactNode[][];
}

/** A few figures of the rules, side by side. */
export function FigureTable({ head, rows }: Props): ReactElement {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {head.map((cell, column) => (
            <th key={column} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">
              <span>{name}</span>
            </th>
            {cells.map((cell, column) => (
              <td key={column}>
                <span>{cell}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
