import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { usePortalText } from '../../../components/language/catalogue';
import { SeatArrival } from '../../../components/portal/invitations/SeatArrival/SeatArrival';
import { INVITATION_TEXT } from '../../../components/portal/text/invitations/text';
import { type GuestAnswer, JOIN_PATH } from '../../../protocol/invitation';
import { request } from '../../api/request';
import { tablePath } from '../../paths';
import { useSession } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';
import { useSubmission } from '../../useSubmission';

export default function SeatRoute(): ReactElement {
  const { user, adopt } = useSession();
  const { hash } = useLocation();
  const navigate = useNavigate();
  const arrival = useSubmission(async (key: string) => {
    const guest = await request<GuestAnswer>('POST', '/guests/arrivals', { body: { key } });
    await adopt(guest);
    await navigate(guest.gamekey ? tablePath(guest.gamekey, guest.gameId) : JOIN_PATH, {
      replace: true,
    });
  });
  usePageTitle(usePortalText(INVITATION_TEXT)('arrival'));
  return (
    <SeatArrival
      replacedName={arrival.isPending || arrival.isDone ? undefined : user?.username}
      isPending={arrival.isPending}
      error={arrival.error}
      onConfirm={() => arrival.onSubmit(hash.slice(1))}
    />
  );
}
