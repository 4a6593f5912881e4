import { type ReactElement, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, type DemoAccount } from '../../../catalogue/common/demo';
import { usePortalText } from '../../../components/language/catalogue';
import { AccessAwaited } from '../../../components/portal/accounts/AccessAwaited/AccessAwaited';
import {
  LoginForm,
  type LoginValues,
} from '../../../components/portal/accounts/LoginForm/LoginForm';
import { Loading } from '../../../components/portal/notices/Loading/Loading';
import { ACCOUNT_TEXT } from '../../../components/portal/text/accounts/text';
import { JOIN_PATH } from '../../../protocol/invitation';
import { config } from '../../config';
import { LOBBY_PATH, needsRightToPlay } from '../../paths';
import { useSession } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';
import { useSubmission } from '../../useSubmission';
import { useFrom } from './useFrom';

export default function LoginRoute(): ReactElement {
  const { status, user, signIn } = useSession();
  const [landing, setLanding] = useState('/');
  const { from = landing, query } = useFrom();
  const submission = useSubmission(
    ({ email, password, to = '/' }: LoginValues & { to?: string }) => {
      setLanding(to);
      return signIn(email, password);
    },
  );
  const onPick = ({ username, role }: DemoAccount): void =>
    submission.onSubmit({
      email: username,
      password: DEMO_PASSWORD,
      to: role === 'visitor' ? '/' : LOBBY_PATH,
    });
  usePageTitle(usePortalText(ACCOUNT_TEXT)('login'));
  if (status === 'checking') return <Loading />;
  if (!user || user.guest)
    return (
      <LoginForm
        {...submission}
        codeHref={config.guests ? JOIN_PATH : undefined}
        guestName={user?.username}
        signUpHref={`/signup${query}`}
        demo={config.demo ? { accounts: DEMO_ACCOUNTS, onPick } : undefined}
      />
    );
  if (needsRightToPlay(from) && !user.canPlay7wonders && !user.invited)
    return <AccessAwaited username={user.username} />;
  return <Navigate replace to={from} />;
}
