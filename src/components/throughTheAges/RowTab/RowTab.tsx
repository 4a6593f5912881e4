import type { ReactElement } from 'react';
import { Section } from '../../frame/Section/Section';
import { CardRow } from '../CardRow/CardRow';
import { useText } from '../text';
import type { AgesViewProps } from '../view';

/** The card row, with what each slot costs. */
export function RowTab({ state: { board } }: AgesViewProps): ReactElement | null {
  const t = useText();
  if (!board) return null;
  return (
    <Section title={t('row')} aside={t('row.deck', { count: board.civilDeckSize })}>
      <CardRow board={board} />
    </Section>
  );
}
