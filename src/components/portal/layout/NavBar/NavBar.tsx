import { type ReactElement, useId, useState } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { DEFAULT_STUDIO_NAME } from '../../../../catalogue/studioName';
import type { User } from '../../../../protocol/rest';
import type { Studio } from '../../../../protocol/studio';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { Icon } from '../../../ui/Icon/Icon';
import { SHELL_TEXT } from '../../text/shell/text';
import styles from './NavBar.module.scss';

const MEEPLE = gameIcon('meeple');

export interface NavBarProps {
  /** Whose site it is. Tablée's by default. */
  studio?: Pick<Studio, 'name' | 'logo'>;
  /** The page being shown, whose tab is underlined. */
  path: string;
  /** Who is signed in, which decides the links. Left out for a visitor. */
  user?: Pick<User, 'username' | 'admin' | 'canPlay7wonders' | 'invited'>;
  /** Makes the user's name a link to their account. */
  accountHref?: string;
  /** Offers a visitor the page where an invitation's code is typed. */
  takesGuests?: boolean;
  /** False while a saved sign-in is being checked: Login is then not offered. */
  isUserKnown?: boolean;
}

/** The top bar. Under 700 px, its tabs and Logout move into a menu. */
export function NavBar({
  studio,
  path,
  user,
  accountHref,
  takesGuests,
  isUserKnown = true,
}: NavBarProps): ReactElement {
  const t = usePortalText(SHELL_TEXT);
  const menuId = useId();
  // Remembering the page closes the menu as soon as another is shown.
  const [openOn, setOpenOn] = useState<string>();
  if (openOn !== undefined && openOn !== path) setOpenOn(undefined);
  const isOpen = openOn === path;
  const byInvitation =
    user?.invited || (takesGuests && isUserKnown)
      ? [{ href: '/join', label: user?.invited ? t('myTables') : t('enterCode') }]
      : [];
  const tabs = [
    { href: '/killing-zeus', label: 'Killing Zeus' },
    { href: '/ultra-myth', label: 'RTS Ultra Myth' },
    ...(user?.canPlay7wonders ? [{ href: '/board-games', label: t('boardGames') }] : byInvitation),
    ...(user?.admin ? [{ href: '/admin', label: t('admin') }] : []),
  ];
  return (
    <header className={styles.bar} data-over-art={path === '/' || undefined}>
      <div className={styles.inner}>
        <a href="/" className={styles.brand}>
          {studio?.logo ? (
            <img src={studio.logo} alt="" />
          ) : (
            <span>
              <Icon src={MEEPLE} />
            </span>
          )}
          <bdi>{studio?.name ?? DEFAULT_STUDIO_NAME}</bdi>
        </a>
        {!user && isUserKnown && (
          <Button size="small" href="/login" className={styles.login}>
            {t('login')}
          </Button>
        )}
        <Button
          size="square"
          className={styles.toggle}
          aria-label={t('menu')}
          aria-expanded={isOpen}
          aria-controls={menuId}
          onClick={() => setOpenOn(isOpen ? undefined : path)}
          onKeyDown={({ key }) => key === 'Escape' && setOpenOn(undefined)}
        >
          <Glyph name={isOpen ? 'close' : 'menu'} />
        </Button>
        <nav
          id={menuId}
          aria-label={t('navigation')}
          className={styles.menu}
          data-open={isOpen || undefined}
        >
          {tabs.map(({ href, label }) => (
            <a
              key={href}
              href={href}
              className={styles.tab}
              aria-current={path.startsWith(href) ? 'page' : undefined}
            >
              {label}
            </a>
          ))}
          {user && (
            <div className={styles.account}>
              <Icon src={MEEPLE} size={20} />
              {accountHref ? (
                <a
                  href={accountHref}
                  className={styles.name}
                  aria-current={path === accountHref ? 'page' : undefined}
                >
                  <bdi>{user.username}</bdi> <span>{t('account')}</span>
                </a>
              ) : (
                <bdi>{user.username}</bdi>
              )}
              <Button size="small" href="/logout">
                {t('logout')}
              </Button>
            </div>
          )}
        </nav>
      </div>
    </header>
  );
}
