import { type ReactElement, type ReactNode, useState } from 'react';
import type { ListedUser } from '../../../../protocol/rest';
import { usePortalText } from '../../../language/catalogue';
import { Field } from '../../../ui/Field/Field';
import { ScrollArea } from '../../layout/Block/Block';
import { Page } from '../../layout/Page/Page';
import { ADMIN_TEXT } from '../../text/admin/text';
import styles from './UserList.module.scss';

export interface UserListProps {
  /** Every account. The search box filters them here. */
  users: ListedUser[];
  /** Grants or withdraws a user's right to play. */
  onChange: (user: ListedUser, canPlay7wonders: boolean) => void;
  /** Above the list: the changes that failed. */
  children?: ReactNode;
}

const searchable = (text = ''): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** The admin's list of users. */
export function UserList({ users, onChange, children }: UserListProps): ReactElement {
  const t = usePortalText(ADMIN_TEXT);
  const [search, setSearch] = useState('');
  const shown = users.filter((user) =>
    [user.username, user.email].some((field) => searchable(field).includes(searchable(search))),
  );
  return (
    <Page
      title={t('users')}
      subtitle={<span role="status">{t('count', { shown: shown.length, all: users.length })}</span>}
    >
      <Field type="search" label={t('search')} value={search} onChange={setSearch} />
      {children}
      {shown.length === 0 && <p>{t('noMatch')}</p>}
      <ScrollArea label={t('users')}>
        <ul className={styles.users}>
          {shown.map((user) => (
            <li key={user._id}>
              <p>
                <bdi>{user.username}</bdi> <span>{user.email}</span>
              </p>
              <label>
                {t('mayPlay')}
                <input
                  type="checkbox"
                  aria-label={t('userMayPlay', { name: user.username })}
                  checked={user.canPlay7wonders ?? false}
                  onChange={(event) => onChange(user, event.target.checked)}
                />
              </label>
            </li>
          ))}
        </ul>
      </ScrollArea>
    </Page>
  );
}
