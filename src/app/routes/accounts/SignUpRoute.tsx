import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { usePortalText } from '../../../components/language/catalogue';
import {
  SignUpForm,
  type SignUpValues,
} from '../../../components/portal/accounts/SignUpForm/SignUpForm';
import { Loading } from '../../../components/portal/notices/Loading/Loading';
import { ACCOUNT_TEXT } from '../../../components/portal/text/accounts/text';
import { useSession } from '../../session/session';
import { signUp } from '../../session/signUp';
import { usePageTitle } from '../../usePageTitle';
import { useSubmission } from '../../useSubmission';
import { useFrom } from './useFrom';

export default function SignUpRoute(): ReactElement {
  const t = usePortalText(ACCOUNT_TEXT);
  const { status, user, token, signIn, announce } = useSession();
  const { from = '/', query } = useFrom();
  const submission = useSubmission(async (values: SignUpValues) => {
    const { verifiedEmail, lastVerifyEmail } = await signUp(
      values,
      { language: t.language, token },
      signIn,
    );
    if (!verifiedEmail && lastVerifyEmail) announce('mailSent');
  });
  usePageTitle(t('signUp'));
  // A guest who is taken for a stranger would lose their games.
  if (status === 'checking') return <Loading />;
  return user && !user.guest ? (
    <Navigate replace to={from} />
  ) : (
    <SignUpForm {...submission} username={user?.username} loginHref={`/login${query}`} />
  );
}
