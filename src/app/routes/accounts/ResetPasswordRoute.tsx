import type { ReactElement } from 'react';
import { usePortalText } from '../../../components/language/catalogue';
import { ResetPasswordForm } from '../../../components/portal/accounts/ResetPasswordForm/ResetPasswordForm';
import { ACCOUNT_TEXT } from '../../../components/portal/text/accounts/text';
import { request } from '../../api/request';
import { config } from '../../config';
import { usePageTitle } from '../../usePageTitle';
import { useSubmission } from '../../useSubmission';

export default function ResetPasswordRoute(): ReactElement {
  const submission = useSubmission((body: { email: string }) =>
    request('POST', '/userinfo/resetPassword', { body }),
  );
  usePageTitle(usePortalText(ACCOUNT_TEXT)('reset'));
  return (
    <ResetPasswordForm
      {...submission}
      hasMail={config.mail}
      outboxHref={config.demo ? '/outbox' : undefined}
    />
  );
}
