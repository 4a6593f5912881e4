import type { ReactElement } from 'react';
import { CallError } from '../../../components/portal/accounts/CallError/CallError';
import { AccountDeletion } from '../../../components/portal/settings/AccountDeletion/AccountDeletion';
import { AccountPage } from '../../../components/portal/settings/AccountPage/AccountPage';
import { DataExport } from '../../../components/portal/settings/DataExport/DataExport';
import { EmailSettings } from '../../../components/portal/settings/EmailSettings/EmailSettings';
import { PasswordSettings } from '../../../components/portal/settings/PasswordSettings/PasswordSettings';
import { SessionList } from '../../../components/portal/settings/SessionList/SessionList';
import type { EmailChange, EmailStatus, PasswordChange, Sessions } from '../../../protocol/account';
import type { User } from '../../../protocol/rest';
import { codeOf, request } from '../../api/request';
import { useApi } from '../../api/useApi';
import { config } from '../../config';
import { useSubmission } from '../../useSubmission';
import { Pending } from '../gates/Pending';

/** A browser may read the file some time after the click. */
const FILE_LIFETIME_MS = 60_000;

function download(data: unknown): void {
  const file = new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = `tablee-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_LIFETIME_MS);
}

/** Here the password is the only credential that can be wrong. */
function usePasswordSubmission<Values>(
  call: (values: Values) => Promise<unknown>,
): ReturnType<typeof useSubmission<Values>> {
  const submission = useSubmission(call);
  const isWrong = submission.error === 'InvalidCredentials';
  return isWrong ? { ...submission, error: 'WrongPassword' } : submission;
}

interface AccountSettingsProps {
  user: User;
  token: string;
  onDeleted: () => void;
}

export function AccountSettings({ user, token, onDeleted }: AccountSettingsProps): ReactElement {
  const { username, guest: isGuest } = user;
  const sessions = useApi<Sessions>('/me/sessions');
  const email = useApi<EmailStatus>(isGuest ? null : '/me/email');

  /** Whatever the answer: one that was lost may hide a change. */
  async function change(method: 'POST' | 'DELETE', path: string, body?: object): Promise<void> {
    try {
      await request(method, path, { token, body });
    } catch (error) {
      if (codeOf(error) !== 'SessionNotFound') throw error;
    } finally {
      await Promise.all([sessions.mutate(), email.mutate()]);
    }
  }

  const password = usePasswordSubmission((body: PasswordChange) =>
    change('POST', '/me/password', body),
  );
  const address = usePasswordSubmission((body: EmailChange) => change('POST', '/me/email', body));
  const withdrawal = useSubmission(() => change('DELETE', '/me/email'));
  const ending = useSubmission((path: string) => change('DELETE', path));
  const exporting = useSubmission(() => request('GET', '/me/export', { token }).then(download));
  const deletion = usePasswordSubmission((body: { password?: string }) =>
    request('DELETE', '/me', { token, body }).then(onDeleted),
  );

  if (!sessions.data) return <Pending call={sessions} />;
  if (!isGuest && !email.data) return <Pending call={email} />;
  return (
    <AccountPage
      username={username}
      isGuest={isGuest}
      access={
        <>
          {email.data && (
            <EmailSettings
              {...address}
              username={username}
              status={email.data}
              outboxHref={config.demo ? '/outbox' : undefined}
              onWithdraw={() => withdrawal.onSubmit(undefined)}
            >
              {withdrawal.error && email.data.pending && <CallError code={withdrawal.error} />}
            </EmailSettings>
          )}
          {!isGuest && <PasswordSettings {...password} username={username} />}
          <SessionList
            {...sessions.data}
            isPending={ending.isPending}
            error={ending.error}
            onEnd={(id) => ending.onSubmit(`/me/sessions/${id}`)}
            onEndOthers={() => ending.onSubmit('/me/sessions')}
          />
        </>
      }
      data={
        <>
          <DataExport {...exporting} onExport={() => exporting.onSubmit(undefined)} />
          <AccountDeletion {...deletion} username={username} isGuest={isGuest} />
        </>
      }
    />
  );
}
