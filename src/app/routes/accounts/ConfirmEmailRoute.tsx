import type { ReactElement } from 'react';
import useSWRImmutable from 'swr/immutable';
import { usePortalText } from '../../../components/language/catalogue';
import { EmailConfirmation } from '../../../components/portal/settings/EmailConfirmation/EmailConfirmation';
import { SETTINGS_TEXT } from '../../../components/portal/text/settings/text';
import { codeOf, request } from '../../api/request';
import { ACCOUNT_PATH } from '../../paths';
import { useSession } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';
import { useMailedLink } from './useMailedLink';

export default function ConfirmEmailRoute(): ReactElement {
  const { refresh } = useSession();
  const link = useMailedLink();
  const { data, error, isValidating, mutate } = useSWRImmutable(
    link,
    (body) => request<{ email: string }>('POST', '/userinfo/confirmEmail', { body }),
    { shouldRetryOnError: false, onSuccess: refresh },
  );
  usePageTitle(usePortalText(SETTINGS_TEXT)('email.confirmation'));
  const failure = error && !isValidating ? codeOf(error) : undefined;
  return (
    <EmailConfirmation
      email={data?.email}
      error={link ? failure : 'InvalidToken'}
      accountHref={ACCOUNT_PATH}
      onRetry={() => void mutate()}
    />
  );
}
