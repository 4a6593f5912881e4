import { type ReactElement, useState } from 'react';
import { usePortalText } from '../../../components/language/catalogue';
import { CallError } from '../../../components/portal/accounts/CallError/CallError';
import { AdminsOnly } from '../../../components/portal/admin/AdminsOnly/AdminsOnly';
import { UserList } from '../../../components/portal/admin/UserList/UserList';
import { ADMIN_TEXT } from '../../../components/portal/text/admin/text';
import { SHELL_TEXT } from '../../../components/portal/text/shell/text';
import type { ListedUser, UserListAnswer } from '../../../protocol/rest';
import { codeOf, requestInTurn } from '../../api/request';
import { useShortList } from '../../api/useShortList';
import { useSession, useUser } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';
import { Pending } from '../gates/Pending';

interface Change {
  userId: string;
  canPlay7wonders: boolean;
}

function applied(users: ListedUser[], { userId, canPlay7wonders }: Change): ListedUser[] {
  return users.map((user) => (user._id === userId ? { ...user, canPlay7wonders } : user));
}

export default function AdminRoute(): ReactElement {
  const { token, password, update } = useSession();
  const callerId = useUser()._id;
  const { call: list, onSearch } = useShortList<UserListAnswer>('/users');
  // Shown over the server's list until each is answered, so that one that fails is put back.
  const [pending, setPending] = useState<Change[]>([]);
  const [failed, setFailed] = useState<(Change & { code: string })[]>([]);
  const t = usePortalText(ADMIN_TEXT);
  usePageTitle(usePortalText(SHELL_TEXT)('admin'));

  async function send(change: Change): Promise<void> {
    setPending((changes) => [...changes, change]);
    setFailed((changes) => changes.filter(({ userId }) => userId !== change.userId));
    try {
      await requestInTurn('PATCH', '/users/canPlay7wonders', {
        body: { callerId, password: token ?? password, ...change },
        token,
      });
      await list.mutate((data) => data && { ...data, users: applied(data.users, change) }, {
        revalidate: false,
      });
      if (change.userId === callerId) update({ canPlay7wonders: change.canPlay7wonders });
    } catch (error) {
      setFailed((changes) => [...changes, { ...change, code: codeOf(error) }]);
      // If only the answer was lost, the list shows the change, and the failure is not one.
      void list.mutate();
    }
    setPending((changes) => changes.filter((other) => other !== change));
  }

  if (list.error?.status === 403) return <AdminsOnly />;
  if (!list.data) return <Pending call={list} />;
  const { users, hasMore } = list.data;
  return (
    <UserList
      tablesHref={token && '/admin/tables'}
      users={pending.reduce(applied, users)}
      hasMore={hasMore}
      onSearch={onSearch}
      onChange={(user, canPlay7wonders) => void send({ userId: user._id, canPlay7wonders })}
    >
      {failed.map(({ code, ...change }) => {
        const user = users.find(({ _id }) => _id === change.userId);
        const isMade = !user || !!user.canPlay7wonders === change.canPlay7wonders;
        return (
          !isMade && (
            <CallError key={change.userId} code={code} onRetry={() => void send(change)}>
              {t('unconfirmed', { name: user.username })}
            </CallError>
          )
        );
      })}
    </UserList>
  );
}
