import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { usePortalText } from '../../../components/language/catalogue';
import { AccessAwaited } from '../../../components/portal/accounts/AccessAwaited/AccessAwaited';
import {
  LoginForm,
  type LoginValues,
} from '../../../components/portal/accounts/LoginForm/LoginForm';
import { Loading } from '../../../components/portal/notices/Loading/Loading';
import { ACCOUNT_TEXT } from '../../../components/portal/text/accounts/text';
import { config } from '../../config';
import { needsRightToPlay } from '../../paths';
import { useSession } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';
import { useSubmission } from '../../useSubmission';
import { useFrom } from './useFrom';

export default function LoginRoute(): ReactElement {
  const { status, user, signIn } = useSession();
  const { from = '/', query } = useFrom();
  const submission = useSubmission(({ email, password }: LoginValues) => signIn(email, password));
  usePageTitle(usePortalText(ACCOUNT_TEXT)('login'));
  if (status === 'checking') return <Loading />;
  if (!user)
    return <LoginForm {...submission} signUpHref={`/signup${query}`} isDemo={config.demo} />;
  if (needsRightToPlay(from) && !user.canPlay7wonders)
    return <AccessAwaited username={user.username} />;
  return <Navigate replace to={from} />;
}
