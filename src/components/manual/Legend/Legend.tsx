import type { ReactElement } from 'react';
import type { LegendEntry, LegendGroup } from '../manual';
import styles from './Legend.module.scss';

export interface LegendProps {
  /** The icons and their meanings, under headings. */
  groups: LegendGroup[];
}

export function Entries({ entries }: { entries: LegendEntry[] }): ReactElement {
  const isBrief = entries.every(({ text }) => !text);
  return (
    <ul className={styles.entries} data-brief={isBrief || undefined}>
      {entries.map(({ icon, name, text }) => (
        <li key={`${name} ${text}`}>
          {icon && (
            <span className={styles.icon} aria-hidden>
              {icon}
            </span>
          )}
          <p>
            <b>{name}</b> {text}
          </p>
        </li>
      ))}
    </ul>
  );
}

/** Every icon of a game, and what it means. */
export function Legend({ groups }: LegendProps): ReactElement {
  return (
    <div className={styles.legend}>
      {groups.map(({ title, text, entries }) => (
        <section key={title}>
          <h2>{title}</h2>
          {text && <p>{text}</p>}
          <Entries entries={entries} />
        </section>
      ))}
    </div>
  );
}
