import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import useSWRImmutable from 'swr/immutable';
import { ACCOUNT_TEXT } from '../../components/portal/text/accounts';
import { useText } from '../../components/portal/text/language';
import { VerifyingEmail } from '../../components/portal/VerifyingEmail/VerifyingEmail';
import { request } from '../api/request';
import { useSession } from '../session/session';
import { usePageTitle } from '../usePageTitle';
import { useMailedLink } from './useMailedLink';

export default function VerifyEmailRoute(): ReactElement {
  const { status, user, update } = useSession();
  const navigate = useNavigate();
  const link = useMailedLink();
  // A link works once, so it is sent once, and only when it is known who is signed in.
  useSWRImmutable(
    status === 'checking' ? null : link,
    (body) => request('POST', '/userinfo/verifyEmail', { body }),
    {
      shouldRetryOnError: false,
      onError: (error) => console.error(error),
      onSuccess() {
        if (user?._id === link?.userId) update({ verifiedEmail: true });
        void navigate('/', { replace: true });
      },
    },
  );
  usePageTitle(useText(ACCOUNT_TEXT).verifying);
  return <VerifyingEmail />;
}
