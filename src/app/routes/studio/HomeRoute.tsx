import { type ReactElement, useState } from 'react';
import { usePortalText } from '../../../components/language/catalogue';
import { CallError } from '../../../components/portal/accounts/CallError/CallError';
import { VerificationBanner } from '../../../components/portal/accounts/VerificationBanner/VerificationBanner';
import { AwaitingGames } from '../../../components/portal/lobby/AwaitingGames/AwaitingGames';
import { CurrentGame } from '../../../components/portal/lobby/CurrentGame/CurrentGame';
import { Home } from '../../../components/portal/studio/Home/Home';
import { SHELL_TEXT } from '../../../components/portal/text/shell/text';
import { codeOf, request } from '../../api/request';
import { useMyTables } from '../../api/useMyTables';
import { usePlayerState } from '../../api/usePlayerState';
import { config } from '../../config';
import { gamekeys } from '../../games';
import { tablePath } from '../../paths';
import { useSession } from '../../session/session';
import { needsReminder } from '../../session/verification';
import { usePageTitle } from '../../usePageTitle';
import { useSubmission } from '../../useSubmission';

export default function HomeRoute(): ReactElement {
  const t = usePortalText(SHELL_TEXT);
  const { user, token, update, announce } = useSession();
  const player = usePlayerState();
  const gamekey = player.data?.currentgame?.gamekey;
  const awaiting = (useMyTables()?.tables ?? [])
    .filter(({ pace, myTurn }) => pace === 'slow' && myTurn)
    .map((table) => ({ ...table, href: tablePath(table.gamekey, table.gameId) }));
  const [openedAt] = useState(Date.now);
  const resend = useSubmission(async (email: string) => {
    await request('POST', '/userinfo/resentVerificationEmail', { body: { email }, token });
    update({ lastVerifyEmail: Date.now() });
    announce('mailSent');
  });
  usePageTitle(t('home'));

  return (
    <Home
      gamekeys={gamekeys}
      name={config.studio?.name}
      banners={
        user && (
          <>
            {config.mail !== false && needsReminder(user, openedAt) && !resend.isPending && (
              <VerificationBanner email={user.email} onResend={() => resend.onSubmit(user.email)} />
            )}
            {resend.error && <CallError code={resend.error} />}
            {player.error && !resend.error && (
              <CallError code={codeOf(player.error)} onRetry={() => void player.mutate()} />
            )}
            {gamekey && <CurrentGame gamekey={gamekey} href={tablePath(gamekey)} />}
            <AwaitingGames games={awaiting} />
          </>
        )
      }
    />
  );
}
