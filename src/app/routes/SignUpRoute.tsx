import { type ReactElement, useRef } from 'react';
import { Navigate } from 'react-router-dom';
import { SignUpForm, type SignUpValues } from '../../components/portal/SignUpForm/SignUpForm';
import { ACCOUNT_TEXT } from '../../components/portal/text/accounts';
import { useText } from '../../components/portal/text/language';
import { request } from '../api/request';
import { useSession } from '../session/session';
import { usePageTitle } from '../usePageTitle';
import { useSubmission } from '../useSubmission';
import { useFrom } from './useFrom';

export default function SignUpRoute(): ReactElement {
  const { user, signIn } = useSession();
  const { from = '/', query } = useFrom();
  // When only the sign-in failed, trying again must not be told that the address is taken.
  const created = useRef<string>(undefined);
  const submission = useSubmission(async (values: SignUpValues) => {
    if (created.current !== values.email)
      await request('POST', '/userinfo/signup', { body: values });
    created.current = values.email;
    await signIn(values.email, values.password);
  });
  usePageTitle(useText(ACCOUNT_TEXT).signUp);
  return user ? (
    <Navigate replace to={from} />
  ) : (
    <SignUpForm {...submission} loginHref={`/login${query}`} />
  );
}
