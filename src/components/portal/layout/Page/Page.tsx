import type { ReactElement, ReactNode } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { SHELL_TEXT } from '../../text/shell/text';
import styles from './Page.module.scss';

export interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** Adds a Back button. */
  backHref?: string;
  /** At the end of the title's line. */
  aside?: ReactNode;
  width?: 'narrow' | 'wide';
  children: ReactNode;
}

/** A portal page: its title, then its blocks in a column. */
export function Page({
  title,
  subtitle,
  backHref,
  aside,
  width = 'narrow',
  children,
}: PageProps): ReactElement {
  const t = usePortalText(SHELL_TEXT);
  return (
    <div className={styles.page} data-width={width}>
      <div className={styles.heading}>
        <div>
          <h1>{title}</h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {aside}
        {backHref && (
          <Button size="small" href={backHref}>
            <Glyph name="back" /> {t('back')}
          </Button>
        )}
      </div>
      {children}
    </div>
  );
}
