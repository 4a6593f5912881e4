import type { ReactElement } from 'react';
import { LESSON_SEATS } from '../../../catalogue/lesson/script';
import { useLessonText } from '../../../components/lesson/text';
import { CallError } from '../../../components/portal/accounts/CallError/CallError';
import { Button } from '../../../components/ui/Button/Button';
import type { GameKey } from '../../../protocol/games';
import type { NewTable } from '../../../protocol/rest';
import { queryString } from '../../api/queryString';
import { useNewTable } from '../../api/useNewTable';
import { LOBBY_PATH } from '../../paths';
import { useSession } from '../../session/session';

type Props = { gamekey: GameKey } & Pick<NewTable, 'options'>;

function PlayBots(table: Props): ReactElement {
  const t = useLessonText();
  const { onSubmit, error, isPending } = useNewTable();
  return (
    <>
      {error && <CallError code={error} />}
      <Button
        variant="primary"
        aria-disabled={isPending}
        onClick={() => onSubmit({ ...table, seats: LESSON_SEATS, start: true })}
      >
        {t('playBots')}
      </Button>
    </>
  );
}

/** The way from a guided game to a real one, with the same options. */
export function Sequel(table: Props): ReactElement {
  const t = useLessonText();
  const { user, token } = useSession();
  // Only a server that gives a token opens tables.
  if (user?.canPlay7wonders && token) return <PlayBots {...table} />;
  return user && !user.guest ? (
    <Button variant="primary" href={LOBBY_PATH}>
      {t('tables')}
    </Button>
  ) : (
    <Button variant="primary" href={`/signup${queryString({ from: LOBBY_PATH })}`}>
      {t('signUp')}
    </Button>
  );
}
