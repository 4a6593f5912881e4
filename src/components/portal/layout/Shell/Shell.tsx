import type { ReactElement, ReactNode } from 'react';
import { Theme } from '../../../ui/Theme/Theme';
import { useText } from '../../text/language';
import { SHELL_TEXT } from '../../text/shell';
import { Footer, type FooterProps } from '../Footer/Footer';
import { NavBar, type NavBarProps } from '../NavBar/NavBar';
import styles from './Shell.module.scss';

export interface ShellProps extends NavBarProps, FooterProps {
  /** Leaves the whole window to the page, as a game needs. */
  bare?: boolean;
  children: ReactNode;
}

/** The portal's top bar and footer around a page. */
export function Shell({
  bare,
  children,
  hasHunt,
  onLanguageChange,
  ...navigation
}: ShellProps): ReactElement {
  const text = useText(SHELL_TEXT);
  return (
    <Theme name="portal" className={styles.shell}>
      {bare ? (
        children
      ) : (
        <>
          <a href="#content" className={styles.skip}>
            {text.skip}
          </a>
          <NavBar {...navigation} />
          <main id="content" className={styles.content}>
            {children}
          </main>
          <Footer hasHunt={hasHunt} onLanguageChange={onLanguageChange} />
        </>
      )}
    </Theme>
  );
}
