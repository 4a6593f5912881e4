import type { ReactElement, ReactNode } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { Theme } from '../../../ui/Theme/Theme';
import { SHELL_TEXT } from '../../text/shell/text';
import { Footer, type FooterProps } from '../Footer/Footer';
import { NavBar, type NavBarProps } from '../NavBar/NavBar';
import styles from './Shell.module.scss';

export interface ShellProps extends NavBarProps, FooterProps {
  /** Leaves the whole window to the page, as a game needs. */
  bare?: boolean;
  /** The page, between the top bar and the footer. */
  children: ReactNode;
}

/** The portal's top bar and footer around a page. */
export function Shell({
  bare,
  children,
  hasHunt,
  onLanguageChange,
  studio,
  ...navigation
}: ShellProps): ReactElement {
  const t = usePortalText(SHELL_TEXT);
  return (
    <Theme name="portal" className={styles.shell}>
      {bare ? (
        children
      ) : (
        <>
          <a href="#content" className={styles.skip}>
            {t('skip')}
          </a>
          <NavBar studio={studio} {...navigation} />
          <main id="content" className={styles.content}>
            {children}
          </main>
          <Footer studio={studio} hasHunt={hasHunt} onLanguageChange={onLanguageChange} />
        </>
      )}
    </Theme>
  );
}
