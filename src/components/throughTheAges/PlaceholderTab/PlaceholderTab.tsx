import type { ReactElement } from 'react';
import { Section } from '../../frame/Section/Section';
import { useText } from '../text';

export interface PlaceholderTabProps {
  /** The tab's name. */
  label: string;
}

export function PlaceholderTab({ label }: PlaceholderTabProps): ReactElement {
  const t = useText();
  return <Section title={label} empty={t('nothingToConsult')} />;
}
