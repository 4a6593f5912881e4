import { type ReactElement, type ReactNode, useState } from 'react';
import type { ListedUser } from '../../../../protocol/rest';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Field } from '../../../ui/Field/Field';
import { ScrollArea } from '../../layout/Block/Block';
import { Page } from '../../layout/Page/Page';
import { ADMIN_TEXT } from '../../text/admin/text';
import styles from './UserList.module.scss';

export interface UserListProps {
  /** The accounts. The search box filters them here, unless there is an `onSearch`. */
  users: ListedUser[];
  /** Says that `users` are only the newest accounts. */
  hasMore?: boolean;
  /** Given the text of the search box, for a caller that does the search. */
  onSearch?: (text: string) => void;
  /** Grants or withdraws a user's right to play. */
  onChange: (user: ListedUser, canPlay7wonders: boolean) => void;
  /** Adds a link to the list of tables. */
  tablesHref?: string;
  /** Above the list: the changes that failed. */
  children?: ReactNode;
}

const searchable = (text = ''): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** The admin's list of users. */
export function UserList({
  users,
  hasMore,
  onSearch,
  onChange,
  tablesHref,
  children,
}: UserListProps): ReactElement {
  const t = usePortalText(ADMIN_TEXT);
  const [search, setSearch] = useState('');
  const matches = (user: ListedUser): boolean =>
    [user.username, user.email].some((field) => searchable(field).includes(searchable(search)));
  const shown = onSearch ? users : users.filter(matches);
  const counts = { shown: shown.length, all: users.length };
  const type = (text: string): void => {
    setSearch(text);
    onSearch?.(text);
  };
  return (
    <Page
      title={t('users')}
      aside={
        tablesHref && (
          <Button size="small" href={tablesHref}>
            {t('tables')}
          </Button>
        )
      }
      subtitle={
        <span role="status">
          {hasMore ? t('newest', { count: users.length }) : t('count', counts)}
        </span>
      }
    >
      <Field type="search" label={t('search')} value={search} onChange={type} />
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
