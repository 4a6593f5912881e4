import type { ReactElement } from 'react';
import { CASE_NAMES } from '../../../catalogue/heliopolis/track';
import { CASE_TYPES } from '../../../protocol/heliopolis';
import { Section } from '../../frame/Section/Section';
import { Token } from '../../ui/Token/Token';
import { CASE_LOOKS } from '../pieces/pieces';
import styles from './RulesTab.module.scss';
import { CARD_RULES, CASE_RULES, GOAL, SCORING, TURN } from './rulesText';

const items = (lines: string[]): ReactElement[] => lines.map((line) => <li key={line}>{line}</li>);

/** Règles: enough to play a first game. */
export function RulesTab(): ReactElement {
  return (
    <>
      <Section title="Le but">
        <p>{GOAL}</p>
      </Section>
      <Section title="Votre tour">
        <ol className={styles.steps}>{items(TURN)}</ol>
      </Section>
      <Section title="Les cases">
        <ul className={styles.cases}>
          {CASE_TYPES.map((type) => (
            <li key={type}>
              <Token {...CASE_LOOKS[type]} size={36} />
              <p>
                <b>{CASE_NAMES[type]}</b> {CASE_RULES[type]}
              </p>
            </li>
          ))}
        </ul>
      </Section>
      <Section title="Les cartes">
        <ul className={styles.points}>{items(CARD_RULES)}</ul>
      </Section>
      <Section title="Le décompte">
        <ul className={styles.points}>{items(SCORING)}</ul>
      </Section>
    </>
  );
}
