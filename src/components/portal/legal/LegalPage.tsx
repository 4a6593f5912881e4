import type { ReactElement, ReactNode } from 'react';
import type { Publisher } from '../../../protocol/config';
import styles from './LegalPage.module.scss';

export interface LegalProps {
  /** Whoever runs the site. A detail that is not set is said to be missing. */
  publisher?: Publisher;
}

export const NOT_GIVEN = 'non renseigné par l’exploitant du site';

export function LegalPage({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <article lang="fr" className={styles.page}>
      <h1>{title}</h1>
      {children}
    </article>
  );
}

export function Facts({ facts }: { facts: Record<string, string | undefined> }): ReactElement {
  return (
    <dl className={styles.facts}>
      {Object.entries(facts).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value || <i>{NOT_GIVEN}</i>}</dd>
        </div>
      ))}
    </dl>
  );
}
