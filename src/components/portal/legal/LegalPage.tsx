import { type ReactElement, type ReactNode, use } from 'react';
import { FRENCH } from '../../../catalogue/language/text';
import type { Publisher } from '../../../protocol/config';
import { useGameText } from '../../language/catalogue';
import { GameLanguageContext, type Language } from '../../language/contexts';
import { LanguageSwitch } from '../../ui/LanguageSwitch/LanguageSwitch';
import { LEGAL_TEXT } from '../text/legal/text';
import styles from './LegalPage.module.scss';

export interface LegalProps {
  /** Whoever runs the site. A detail that is not set is said to be missing. */
  publisher?: Publisher;
  /** Adds the language switch. */
  onLanguageChange?: (language: Language) => void;
}

interface LegalPageProps extends Pick<LegalProps, 'onLanguageChange'> {
  title: string;
  children: ReactNode;
}

export function LegalPage({ title, onLanguageChange, children }: LegalPageProps): ReactElement {
  const t = useGameText(LEGAL_TEXT);
  const language = use(GameLanguageContext);
  return (
    <article lang={t.language} className={styles.page}>
      <h1>{title}</h1>
      {onLanguageChange && (
        <LanguageSwitch language={language} onChange={onLanguageChange} className={styles.switch} />
      )}
      {t.language !== FRENCH && (
        <p>
          <b>{t('prevails')}</b>
        </p>
      )}
      {children}
    </article>
  );
}

export function Facts({ facts }: { facts: [label: string, value?: string][] }): ReactElement {
  const t = useGameText(LEGAL_TEXT);
  return (
    <dl className={styles.facts}>
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value || <i>{t('notGiven')}</i>}</dd>
        </div>
      ))}
    </dl>
  );
}
