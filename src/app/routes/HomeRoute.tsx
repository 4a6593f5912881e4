import { type ReactElement, useState } from 'react';
import { CurrentGame } from '../../components/portal/CurrentGame/CurrentGame';
import { Home } from '../../components/portal/Home/Home';
import { useText } from '../../components/portal/text/language';
import { SHELL_TEXT } from '../../components/portal/text/shell';
import { VerificationBanner } from '../../components/portal/VerificationBanner/VerificationBanner';
import { Notice } from '../../components/ui/Notice/Notice';
import { codeOf, request } from '../api/request';
import { usePlayerState } from '../api/usePlayerState';
import { tablePath } from '../paths';
import { useSession } from '../session/session';
import { needsReminder } from '../session/verification';
import { usePageTitle } from '../usePageTitle';

export default function HomeRoute(): ReactElement {
  const text = useText(SHELL_TEXT);
  const { user, token, update } = useSession();
  const gamekey = usePlayerState().data?.currentgame?.gamekey;
  const [openedAt] = useState(Date.now);
  const [isMailUnavailable, setMailUnavailable] = useState(false);
  usePageTitle(text.home);

  function resend(email: string): void {
    update({ lastVerifyEmail: Date.now() });
    request('POST', '/userinfo/resentVerificationEmail', { body: { email }, token }).catch(
      (error: unknown) => {
        console.error(error);
        setMailUnavailable(codeOf(error) === 'MailUnavailable');
      },
    );
  }

  return (
    <Home
      banners={
        <>
          {user && needsReminder(user, openedAt) && (
            <VerificationBanner email={user.email} onResend={() => resend(user.email)} />
          )}
          {isMailUnavailable && <Notice tone="warning">{text.mailUnavailable}</Notice>}
          {gamekey && <CurrentGame gamekey={gamekey} href={tablePath(gamekey)} />}
        </>
      }
    />
  );
}
