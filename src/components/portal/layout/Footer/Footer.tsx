import { type ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { DEFAULT_STUDIO_NAME } from '../../../../catalogue/studioName';
import type { Studio } from '../../../../protocol/studio';
import { usePortalText } from '../../../language/catalogue';
import type { Language } from '../../../language/contexts';
import { LANGUAGES, nameOfLanguage } from '../../../language/languages';
import { Icon } from '../../../ui/Icon/Icon';
import { SHELL_TEXT } from '../../text/shell/text';
import styles from './Footer.module.scss';

export interface FooterProps {
  /** Whose site it is. Tablée's by default. */
  studio?: Pick<Studio, 'name' | 'logo'>;
  /** False takes the puzzle's link away. */
  hasHunt?: boolean;
  /** Called with the language whose name is pressed. */
  onLanguageChange: (language: Language) => void;
}

export function Footer({ studio, hasHunt = true, onLanguageChange }: FooterProps): ReactElement {
  const t = usePortalText(SHELL_TEXT);
  const others = LANGUAGES.filter((language) => language !== t.language);
  return (
    <footer className={styles.footer}>
      <div className={styles.inner}>
        <nav aria-label={t('footer')}>
          <a href="/">{studio?.name ?? DEFAULT_STUDIO_NAME}</a>
          <a href="/killing-zeus">Killing Zeus</a>
          <a href="/ultra-myth">Ultra Myth</a>
          <a href="/confidentiality">{t('privacy')}</a>
          <a href="/legalterms">{t('legal')}</a>
          {hasHunt && (
            <a href="/legalterms2">
              <Icon src={gameIcon('jigsaw-piece')} size={20} label={t('puzzle')} />
            </a>
          )}
        </nav>
        <p>
          {others.map((language) => (
            <button
              key={language}
              type="button"
              lang={language}
              onClick={() => onLanguageChange(language)}
            >
              {nameOfLanguage(language)}
            </button>
          ))}
          <a href="https://game-icons.net">{t('icons')}</a>
          <span>{t('date')}</span>
        </p>
      </div>
    </footer>
  );
}
