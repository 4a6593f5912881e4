import type { ReactElement } from 'react';
import { CASE_TYPES } from '../../../protocol/heliopolis';
import { Section } from '../../frame/Section/Section';
import { Token } from '../../ui/Token/Token';
import { CASE_LOOKS } from '../pieces/pieces';
import { useText } from '../text';
import type { HeliopolisViewProps } from '../view';
import styles from './RulesTab.module.scss';
import { cardRules, caseRules, scoringRules, turnRules } from './rulesText';

const items = (lines: string[]): ReactElement[] => lines.map((line) => <li key={line}>{line}</li>);

/** Règles: enough to play a first game. */
export function RulesTab({ state }: Partial<HeliopolisViewProps>): ReactElement {
  const t = useText();
  const cases = caseRules(t, state?.board);
  return (
    <>
      <Section title={t('rules.goal')}>
        <p>{t('rules.goal.text')}</p>
      </Section>
      <Section title={t('rules.turn')}>
        <ol className={styles.steps}>{items(turnRules(t))}</ol>
      </Section>
      <Section title={t('rules.squares')}>
        <ul className={styles.cases}>
          {CASE_TYPES.map((type) => (
            <li key={type}>
              <Token {...CASE_LOOKS[type]} size={36} />
              <p>
                <b>{t(`case.${type}`)}</b> {cases[type]}
              </p>
            </li>
          ))}
        </ul>
      </Section>
      <Section title={t('rules.cards')}>
        <ul className={styles.points}>{items(cardRules(t))}</ul>
      </Section>
      <Section title={t('rules.scoring')}>
        <ul className={styles.points}>{items(scoringRules(t))}</ul>
      </Section>
    </>
  );
}
