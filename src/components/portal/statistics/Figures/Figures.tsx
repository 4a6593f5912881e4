import type { ReactElement } from 'react';
import styles from './Figures.module.scss';

export interface FiguresProps {
  /** `holder` is the player or the corporation that a figure belongs to. */
  figures: { label: string; value: string; holder?: string | null }[];
}

/** A grid of labelled figures. */
export function Figures({ figures }: FiguresProps): ReactElement {
  return (
    <dl className={styles.figures}>
      {figures.map(({ label, value, holder }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <b>{value}</b> {holder && <bdi>{holder}</bdi>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export interface FigureTableProps {
  /** The first names the rows, and is only read aloud. */
  columns: string[];
  rows: [name: string, ...figures: string[]][];
}

export function FigureTable({ columns, rows }: FigureTableProps): ReactElement {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {columns.map((column, index) => (
            <th key={index} scope="col">
              <span>{column}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...figures]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {figures.map((figure, index) => (
              <td key={index}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
