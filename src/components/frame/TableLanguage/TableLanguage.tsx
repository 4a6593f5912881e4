import { type ReactElement, use } from 'react';
import { GameLanguageContext } from '../../language/contexts';
import { LanguageSwitch, type LanguageSwitchProps } from '../../ui/LanguageSwitch/LanguageSwitch';
import styles from './TableLanguage.module.scss';

/** The switch, set to the language of the table. */
export function TableLanguage({ onChange }: Pick<LanguageSwitchProps, 'onChange'>): ReactElement {
  return (
    <LanguageSwitch
      language={use(GameLanguageContext)}
      className={styles.centred}
      onChange={onChange}
    />
  );
}
