import { type ReactElement, useContext } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { Icon } from '../../../ui/Icon/Icon';
import { type Language, LanguageContext, useText } from '../../text/language';
import { SHELL_TEXT } from '../../text/shell';
import styles from './Footer.module.scss';

export interface FooterProps {
  /** False takes the puzzle's link away. */
  hasHunt?: boolean;
  /** Called with the other language when the switch is pressed. */
  onLanguageChange: (language: Language) => void;
}

export function Footer({ hasHunt = true, onLanguageChange }: FooterProps): ReactElement {
  const text = useText(SHELL_TEXT);
  const other = useContext(LanguageContext) === 'fr' ? 'en' : 'fr';
  return (
    <footer className={styles.footer}>
      <div className={styles.inner}>
        <nav aria-label={text.footer}>
          <a href="/">Tablée</a>
          <a href="/killing-zeus">Killing Zeus</a>
          <a href="/ultra-myth">Ultra Myth</a>
          <a href="/confidentiality">{text.privacy}</a>
          <a href="/legalterms">{text.legal}</a>
          {hasHunt && (
            <a href="/legalterms2">
              <Icon src={gameIcon('jigsaw-piece')} size={20} label={text.puzzle} />
            </a>
          )}
        </nav>
        <p>
          <button type="button" lang={other} onClick={() => onLanguageChange(other)}>
            {other === 'fr' ? 'Français' : 'English'}
          </button>
          <a href="https://game-icons.net">{text.icons}</a>
          <span>{text.date}</span>
        </p>
      </div>
    </footer>
  );
}
