import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import useSWRImmutable from 'swr/immutable';
import { usePortalText } from '../../../components/language/catalogue';
import { VerifyingEmail } from '../../../components/portal/accounts/VerifyingEmail/VerifyingEmail';
import { ACCOUNT_TEXT } from '../../../components/portal/text/accounts/text';
import type { ApiErrorBody } from '../../../protocol/rest';
import { CallFailure, codeOf, request } from '../../api/request';
import { useSession } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';
import { useMailedLink } from './useMailedLink';

async function verify(body: object): Promise<true> {
  try {
    await request('POST', '/userinfo/verifyEmail', { body });
  } catch (error) {
    const answer = error instanceof CallFailure ? (error.body as Partial<ApiErrorBody>) : undefined;
    if (!answer?.isVerified) throw error;
  }
  return true;
}

export default function VerifyEmailRoute(): ReactElement {
  const { status, user, update, announce } = useSession();
  const navigate = useNavigate();
  const link = useMailedLink();
  // A link works once, so it is sent once, and only when it is known who is signed in.
  const { error, isValidating, mutate } = useSWRImmutable(
    status === 'checking' ? null : link,
    verify,
    {
      shouldRetryOnError: false,
      onError: (failure) => console.error(failure),
      onSuccess() {
        if (user?._id === link?.userId) update({ verifiedEmail: true });
        announce('verified');
        void navigate('/', { replace: true });
      },
    },
  );
  usePageTitle(usePortalText(ACCOUNT_TEXT)('verifying'));
  const failure = error && !isValidating ? codeOf(error) : undefined;
  return <VerifyingEmail error={link ? failure : 'InvalidToken'} onRetry={() => void mutate()} />;
}
