import type { ReactElement } from 'react';
import { Section } from '../../frame/Section/Section';

export interface PlaceholderTabProps {
  /** The tab's name. */
  label: string;
}

export function PlaceholderTab({ label }: PlaceholderTabProps): ReactElement {
  return <Section title={label} empty="Rien à consulter : ce jeu n’est qu’un aperçu." />;
}
