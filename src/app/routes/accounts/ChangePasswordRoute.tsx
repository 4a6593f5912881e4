import { type ReactElement, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { usePortalText } from '../../../components/language/catalogue';
import {
  ChangePasswordForm,
  type ChangePasswordValues,
} from '../../../components/portal/accounts/ChangePasswordForm/ChangePasswordForm';
import { ACCOUNT_TEXT } from '../../../components/portal/text/accounts/text';
import { isUnanswered, request } from '../../api/request';
import { useSession } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';
import { useSubmission } from '../../useSubmission';
import { useMailedLink } from './useMailedLink';

export default function ChangePasswordRoute(): ReactElement {
  const { user, signOut } = useSession();
  const link = useMailedLink();
  const [wasCutOff, setCutOff] = useState(false);
  const submission = useSubmission(async ({ password }: ChangePasswordValues) => {
    const body = { password, tempPassword: link?.verifyToken };
    try {
      await request('PATCH', `/userinfo/${encodeURIComponent(link?.userId ?? '')}`, { body });
    } catch (error) {
      if (isUnanswered(error)) setCutOff(true);
      throw error;
    }
    // The change has revoked whatever this browser had saved for that user.
    if (user?._id === link?.userId) signOut();
  });
  usePageTitle(usePortalText(ACCOUNT_TEXT)('change'));
  if (!link || submission.error === 'UserNotFound') return <Navigate replace to="/" />;
  const isSpentUnseen = wasCutOff && submission.error === 'InvalidToken';
  return (
    <ChangePasswordForm
      {...submission}
      error={isSpentUnseen ? 'LinkSpentUnseen' : submission.error}
    />
  );
}
