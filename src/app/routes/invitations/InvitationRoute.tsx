import { type ReactElement, useState } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router-dom';
import { GAMES } from '../../../catalogue/games';
import { usePortalText } from '../../../components/language/catalogue';
import { InvitationProblem } from '../../../components/portal/invitations/InvitationProblem/InvitationProblem';
import { JoinTable } from '../../../components/portal/invitations/JoinTable/JoinTable';
import { Loading } from '../../../components/portal/notices/Loading/Loading';
import { Unreachable } from '../../../components/portal/notices/Unreachable/Unreachable';
import { isPassing } from '../../../components/portal/text/errors/codes';
import { INVITATION_TEXT } from '../../../components/portal/text/invitations/text';
import { type GuestAnswer, invitationPath, type InvitedTable } from '../../../protocol/invitation';
import { queryString } from '../../api/queryString';
import { codeOf, request } from '../../api/request';
import { useApi } from '../../api/useApi';
import { usePlayerState } from '../../api/usePlayerState';
import { tablePath } from '../../paths';
import { useSession } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';
import { useSubmission } from '../../useSubmission';

/** Seats fill and free while the page is open. */
const REFRESH_MS = 5000;

function Invitation({ typed }: { typed: string }): ReactElement {
  const { user, token, adopt } = useSession();
  const navigate = useNavigate();
  const path = `/invitations/${encodeURIComponent(typed)}`;
  const call = useApi<InvitedTable>(path, {
    refreshInterval: REFRESH_MS,
    // Each wrong try counts against the address.
    shouldRetryOnError: (error) => codeOf(error) === 'Unreachable',
    revalidateOnFocus: false,
  });
  const table = call.data;
  const current = usePlayerState().data?.currentgame;
  // `randomUUID` is missing over plain HTTP.
  const [retryKey] = useState(() => crypto.getRandomValues(new Uint8Array(32)).join('.'));
  const [isUnsure, setUnsure] = useState(false);
  const seating = useSubmission(async ({ username }: { username: string }) => {
    if (!table) return;
    if (user && !user.guest) await request('POST', `${path}/seat`, { token });
    else
      await adopt(
        await request<GuestAnswer>('POST', '/guests', {
          body: { invite: typed, username, retryKey },
          token,
        }),
      );
    await navigate(tablePath(table.gamekey, table.gameId), { replace: true });
  });
  if (seating.error === 'Unreachable' && !isUnsure) setUnsure(true);
  const t = usePortalText(INVITATION_TEXT);
  usePageTitle(table ? GAMES[table.gamekey].title : t('join'));

  const failure = call.error && codeOf(call.error);
  if (failure && !(table && isPassing(failure)))
    return <InvitationProblem code={failure} onRetry={() => void call.mutate()} />;
  if (!table) return <Loading />;
  const here = tablePath(table.gamekey, table.gameId);
  // An answer from the cache may be that of someone who has left since.
  if (table.isSeated) return call.isValidating ? <Loading /> : <Navigate replace to={here} />;
  const { invite = typed } = table;
  const query = queryString({ from: invitationPath(invite) });
  return (
    <JoinTable
      {...seating}
      // After a lost answer, the seat that filled the table may be this person's own.
      table={isUnsure ? { ...table, status: 'open' } : table}
      user={user}
      loginHref={`/login${query}`}
      watchHref={user?.canPlay7wonders ? here + queryString({ watch: '', invite }) : undefined}
      currentHref={
        current?.gameId && table.pace !== 'slow'
          ? tablePath(current.gamekey, current.gameId)
          : undefined
      }
    />
  );
}

export default function InvitationRoute(): ReactElement {
  const { invite = '' } = useParams();
  const { status, error, refresh } = useSession();
  // A guest who is taken for a stranger would be offered a second seat.
  if (status === 'checking') return <Loading />;
  if (status === 'unreachable') return <Unreachable error={error} onRetry={refresh} />;
  return <Invitation key={invite} typed={invite} />;
}
