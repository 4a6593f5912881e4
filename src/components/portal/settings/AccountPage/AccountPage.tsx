import type { ReactElement, ReactNode } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { Page } from '../../layout/Page/Page';
import { SETTINGS_TEXT } from '../../text/settings/text';
import styles from './AccountPage.module.scss';

export interface AccountPageProps {
  /** Shown under the title. */
  username: string;
  /** Says why there is no address or password. */
  isGuest?: boolean;
  /** The blocks about signing in: address, password and sessions. */
  access: ReactNode;
  /** The blocks about data: export and deletion. Beside the others where there is room. */
  data: ReactNode;
}

/** The page on which people look after their own account. */
export function AccountPage({ username, isGuest, access, data }: AccountPageProps): ReactElement {
  const t = usePortalText(SETTINGS_TEXT);
  return (
    <Page title={t('title')} subtitle={<bdi>{username}</bdi>}>
      {isGuest && <p>{t('guest')}</p>}
      <div className={styles.columns}>
        <div>{access}</div>
        <div>{data}</div>
      </div>
    </Page>
  );
}
