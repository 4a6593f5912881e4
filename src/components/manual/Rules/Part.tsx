import type { ReactElement } from 'react';
import { Entries } from '../Legend/Legend';
import type { ManualPart } from '../manual';
import { useManualText } from '../text';
import styles from './Rules.module.scss';

interface Props {
  id: string;
  part: ManualPart;
  /** The game is at this part. */
  isCurrent: boolean;
}

export function Part({ id, part, isCurrent }: Props): ReactElement {
  const t = useManualText();
  const { title, lead, points, isOrdered, entries, figure, caption } = part;
  const List = isOrdered ? 'ol' : 'ul';
  return (
    <section className={styles.part} data-part={id} aria-label={title} tabIndex={-1}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        {isCurrent && <b className={styles.now}>{t('now')}</b>}
      </div>
      <div className={styles.body}>
        <div className={styles.prose}>
          {lead && <p>{lead}</p>}
          {points && (
            <List className={styles.points}>
              {points.map((point, index) => (
                <li key={index}>{point}</li>
              ))}
            </List>
          )}
          {entries && <Entries entries={entries} />}
        </div>
        {figure && (
          <figure className={styles.figure}>
            <div className={styles.pieces}>{figure}</div>
            {caption && <figcaption>{caption}</figcaption>}
          </figure>
        )}
      </div>
    </section>
  );
}
