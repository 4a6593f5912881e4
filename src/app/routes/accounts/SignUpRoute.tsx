import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { usePortalText } from '../../../components/language/catalogue';
import {
  SignUpForm,
  type SignUpValues,
} from '../../../components/portal/accounts/SignUpForm/SignUpForm';
import { ACCOUNT_TEXT } from '../../../components/portal/text/accounts/text';
import { useSession } from '../../session/session';
import { signUp } from '../../session/signUp';
import { usePageTitle } from '../../usePageTitle';
import { useSubmission } from '../../useSubmission';
import { useFrom } from './useFrom';

export default function SignUpRoute(): ReactElement {
  const t = usePortalText(ACCOUNT_TEXT);
  const { user, signIn, announce } = useSession();
  const { from = '/', query } = useFrom();
  const submission = useSubmission(async (values: SignUpValues) => {
    const { verifiedEmail, lastVerifyEmail } = await signUp(values, t.language, signIn);
    if (!verifiedEmail && lastVerifyEmail) announce('mailSent');
  });
  usePageTitle(t('signUp'));
  return user ? (
    <Navigate replace to={from} />
  ) : (
    <SignUpForm {...submission} loginHref={`/login${query}`} />
  );
}
