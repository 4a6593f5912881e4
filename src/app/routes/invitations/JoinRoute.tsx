import copy from 'copy-to-clipboard';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { usePortalText } from '../../../components/language/catalogue';
import { PreviousGames } from '../../../components/portal/history/PreviousGames/PreviousGames';
import { GuestCard } from '../../../components/portal/invitations/GuestCard/GuestCard';
import { JoinByCode } from '../../../components/portal/invitations/JoinByCode/JoinByCode';
import { Page } from '../../../components/portal/layout/Page/Page';
import { CodeForm } from '../../../components/portal/lobby/CodeForm/CodeForm';
import { Loading } from '../../../components/portal/notices/Loading/Loading';
import { INVITATION_TEXT } from '../../../components/portal/text/invitations/text';
import { SHELL_TEXT } from '../../../components/portal/text/shell/text';
import { Notice } from '../../../components/ui/Notice/Notice';
import {
  invitationPath,
  type InvitedTable,
  JOIN_PATH,
  type Transfer,
} from '../../../protocol/invitation';
import { queryString } from '../../api/queryString';
import { codeOf, request } from '../../api/request';
import { useMyTables } from '../../api/useMyTables';
import { usePlayerState } from '../../api/usePlayerState';
import { publicOrigin } from '../../config';
import { detailsPath, SEAT_PATH } from '../../paths';
import { useSession } from '../../session/session';
import { useArrivalMessage } from '../../socket/useArrivalMessage';
import { usePageTitle } from '../../usePageTitle';
import { useSubmission } from '../../useSubmission';
import { MyGamesSection } from '../lobby/MyGamesSection';

function Guest({ username }: { username: string }): ReactElement {
  const { token } = useSession();
  const [transferUrl, setTransferUrl] = useState<string>();
  const transfer = useSubmission(async () => {
    const { key } = await request<Transfer>('POST', '/guests/transfers', { token });
    // After the #, which reaches no server's log.
    setTransferUrl(`${publicOrigin()}${SEAT_PATH}#${key}`);
  });
  return (
    <GuestCard
      username={username}
      signUpHref={`/signup${queryString({ from: JOIN_PATH })}`}
      transferUrl={transferUrl}
      error={transfer.error}
      onTransfer={() => transfer.onSubmit(undefined)}
      onCopy={copy}
    />
  );
}

/** Where a code is typed. For those who play by invitation alone, it stands for the lobby. */
export default function JoinRoute(): ReactElement {
  const t = usePortalText(INVITATION_TEXT);
  const shell = usePortalText(SHELL_TEXT);
  const { status, user, token } = useSession();
  const navigate = useNavigate();
  const message = useArrivalMessage();
  const player = usePlayerState();
  const mine = useMyTables();
  const search = useSubmission(async (code: string) => {
    const table = await request<InvitedTable>('GET', `/invitations/${encodeURIComponent(code)}`, {
      token,
    });
    await navigate(invitationPath(table.invite ?? code));
  });
  usePageTitle(t('join'));
  if (status === 'checking') return <Loading />;
  if (!user?.invited || user.canPlay7wonders) return <JoinByCode {...search} message={message} />;
  return (
    <Page title={shell('myTables')} subtitle={!user.guest && t('awaitsGrant')}>
      {message && <Notice tone="warning">{message}</Notice>}
      <MyGamesSection mine={mine} current={player.data?.currentgame} />
      {user.guest && <Guest username={user.username} />}
      <PreviousGames
        games={player.data && (player.data.games ?? [])}
        hasFailed={!!player.error}
        error={codeOf(player.error)}
        hrefOf={detailsPath}
      />
      <CodeForm {...search} />
    </Page>
  );
}
