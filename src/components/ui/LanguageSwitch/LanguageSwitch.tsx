import clsx from 'clsx';
import type { ReactElement } from 'react';
import { useTextIn } from '../../language/catalogue';
import type { Language } from '../../language/contexts';
import { LANGUAGES, nameOfLanguage } from '../../language/languages';
import { COMMON_TEXT } from '../text';
import styles from './LanguageSwitch.module.scss';

export interface LanguageSwitchProps {
  /** The one in use. */
  language: Language;
  /** Given the language that was pressed. */
  onChange: (language: Language) => void;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** Every language, each under the name that its own readers know. */
export function LanguageSwitch({
  language,
  onChange,
  className,
}: LanguageSwitchProps): ReactElement {
  const t = useTextIn(COMMON_TEXT, language);
  return (
    <div role="group" aria-label={t('language.label')} className={clsx(styles.switch, className)}>
      {LANGUAGES.map((each) => (
        <button
          key={each}
          type="button"
          lang={each}
          aria-current={each === language}
          onClick={() => onChange(each)}
        >
          {nameOfLanguage(each)}
        </button>
      ))}
    </div>
  );
}
