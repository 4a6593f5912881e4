import type { ReactElement } from 'react';
import { ageName } from '../../../catalogue/throughTheAges/words';
import type { Civilisation as Holdings } from '../../../protocol/throughTheAges';
import { Section } from '../../frame/Section/Section';
import { Ledger } from '../AgesStrip/Ledger';
import { Reading } from '../amounts/amounts';
import { CardChips } from '../CardChips/CardChips';
import { useText } from '../text';
import { BANK_FIGURES, monuments, rulers, technologies } from './chips';
import styles from './Civilisation.module.scss';

export interface CivilisationProps {
  /** One of the board's `civilisations`. */
  civilisation: Holdings;
}

/** All that is public of one civilisation. */
export function Civilisation({ civilisation }: CivilisationProps): ReactElement {
  const t = useText();
  const { figures, colonies, civilHand, militaryLevels, hasResigned } = civilisation;
  const parts = [
    { title: t('civilisation.workers'), chips: technologies(t, civilisation) },
    { title: t('civilisation.rulers'), chips: rulers(t, civilisation) },
    { title: t('civilisation.wonders'), chips: monuments(t, civilisation) },
    { title: t('civilisation.colonies'), chips: colonies.map((card) => ({ card })) },
  ].filter(({ chips }) => chips.length > 0);
  return (
    <div className={styles.civilisation}>
      {hasResigned && <b>{t('resigned')}</b>}
      <Ledger figures={figures} />
      {parts.map(({ title, chips }) => (
        <Section key={title} title={title}>
          <CardChips chips={chips} />
        </Section>
      ))}
      <Section title={t('civilisation.banks')}>
        <ul className={styles.details}>
          {BANK_FIGURES.map((figure) => (
            <li key={figure}>
              <span aria-hidden>{t(`figure.${figure}`)}</span>
              <Reading of={figure}>{figures[figure]}</Reading>
            </li>
          ))}
        </ul>
      </Section>
      <Section
        title={t('hand.civil')}
        aside={t('hand.size', { count: civilHand.length, limit: figures.civilHandLimit })}
        empty={civilHand.length === 0 && t('hand.none')}
      >
        <CardChips chips={civilHand.map((card) => ({ card }))} />
      </Section>
      <Section
        title={t('hand.military')}
        aside={t('hand.size', { count: militaryLevels.length, limit: figures.militaryHandLimit })}
        empty={militaryLevels.length === 0 && t('hand.none')}
      >
        <Backs levels={militaryLevels} />
      </Section>
    </div>
  );
}

/** Hidden cards, by the age on their backs. */
export function Backs({ levels }: { levels: readonly number[] }): ReactElement {
  return (
    <ul className={styles.backs}>
      {levels.map((level, index) => (
        <li key={index}>{ageName(level)}</li>
      ))}
    </ul>
  );
}
