import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { usePortalText } from '../../../components/language/catalogue';
import {
  type ConsoleProps,
  SimulatorConsole,
} from '../../../components/portal/admin/SimulatorConsole/SimulatorConsole';
import { CONSOLE_TEXT } from '../../../components/portal/text/console/text';
import type { ConsoleTableStatus, Fixture } from '../../../protocol/console';
import type { ApiErrorBody } from '../../../protocol/rest';
import { queryString } from '../../api/queryString';
import { CallFailure, codeOf, requestInTurn } from '../../api/request';
import { useApi } from '../../api/useApi';
import { tablePath } from '../../paths';
import { useSession } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';
import { Pending } from '../gates/Pending';

const POLL_MS = 300;
const RETRY_MS = 1000;
const FRAMES_SHOWN = 200;

/** How the last command went. It is worded when drawn, so that it follows the language. */
type Outcome = ({ savedFile: string } | { failure: unknown }) & { viewer?: number };

function describe(t: typeof CONSOLE_TEXT.french, failure: unknown): string {
  const body = failure instanceof CallFailure ? failure.body : undefined;
  const { code, message } = (body ?? {}) as Partial<ApiErrorBody>;
  if (code === 'TableNotFound') return t('failure.closed');
  if (code === 'NotFound') return t('failure.noFixture');
  if (code === 'NameTaken') return t('failure.nameTaken');
  return message ? t('failure.other', { reason: message }) : t('failure.silent');
}

function messageOf(t: typeof CONSOLE_TEXT.french, outcome: Outcome): ConsoleProps['message'] {
  const { viewer } = outcome;
  return 'savedFile' in outcome
    ? { tone: 'success', text: t('saved', { file: outcome.savedFile }), viewer }
    : { tone: 'error', text: describe(t, outcome.failure), viewer };
}

/** A status brings only the frames that are new. */
function merged(
  held: ConsoleTableStatus | undefined,
  fresh: ConsoleTableStatus,
): ConsoleTableStatus | undefined {
  if (held?.gameId !== fresh.gameId) return held;
  const added = fresh.frames.filter((frame) => frame.id > (held.frames.at(-1)?.id ?? 0));
  return { ...fresh, frames: [...held.frames, ...added].slice(-FRAMES_SHOWN) };
}

export default function ConsoleRoute(): ReactElement {
  const t = usePortalText(CONSOLE_TEXT);
  const { token } = useSession();
  const fixtures = useApi<Fixture[]>('/simulator/fixtures');
  const [table, setTable] = useState<ConsoleTableStatus>();
  const [openPath, setOpenPath] = useState('');
  const [outcome, setOutcome] = useState<Outcome>();
  const [failedPolls, setFailedPolls] = useState(0);
  const path = `/simulator/tables/${table?.gameId}`;
  usePageTitle(t('title'));

  function command<T>(
    method: 'POST' | 'PATCH',
    to: string,
    body: object,
    { onDone, viewer }: { onDone?: (answer: T) => void; viewer?: number } = {},
  ): void {
    setOutcome(undefined);
    requestInTurn<T>(method, to, { body, token }).then(onDone, (error: unknown) =>
      setOutcome({ failure: error, viewer }),
    );
  }

  const follow = (fresh: ConsoleTableStatus): void => setTable((held) => merged(held, fresh));
  const onPollFailed = useEffectEvent((polled: string, error: unknown) => {
    if (polled !== path) return;
    if (codeOf(error) !== 'TableNotFound') return setFailedPolls((count) => count + 1);
    setTable(undefined);
    setOpenPath('');
    setFailedPolls(0);
    setOutcome({ failure: error });
  });
  const poll = useEffectEvent(async () => {
    const after = table?.frames.at(-1)?.id;
    try {
      follow(await requestInTurn('GET', path + queryString({ after }), { token }));
      setFailedPolls(0);
    } catch (error) {
      onPollFailed(path, error);
    }
  });
  // Each poll changes one of the two, which starts the next.
  useEffect(() => {
    if (!table) return undefined;
    const timer = setTimeout(() => void poll(), failedPolls > 0 ? RETRY_MS : POLL_MS);
    return () => clearTimeout(timer);
  }, [table, failedPolls]);

  if (!fixtures.data) return <Pending call={fixtures} />;
  return (
    <SimulatorConsole
      fixtures={fixtures.data}
      table={table}
      openPath={openPath}
      isCutOff={failedPolls > 0}
      message={outcome && messageOf(t, outcome)}
      screenOf={({ userId, username }) =>
        // The app never goes back from a game to its intro, so seeking there loads the screens again.
        table && (
          <iframe
            key={`${table.gameId} ${table.isIntro}`}
            title={username}
            src={tablePath(table.gamekey, table.gameId) + queryString({ seat: userId })}
          />
        )
      }
      onOpen={(fixture) =>
        command<ConsoleTableStatus>(
          'POST',
          '/simulator/tables',
          { path: fixture },
          {
            onDone(opened) {
              setTable(opened);
              setOpenPath(fixture);
            },
          },
        )
      }
      onChange={(changes) => {
        setTable((held) => held && { ...held, ...changes });
        command('PATCH', path, changes, { onDone: follow });
      }}
      onDrop={(viewer) => command('POST', `${path}/drop`, { viewer })}
      onSave={(viewer, name) =>
        command<{ file: string }>(
          'POST',
          `${path}/moments`,
          { viewer, name },
          {
            viewer,
            onDone({ file }) {
              setOutcome({ savedFile: file, viewer });
              void fixtures.mutate();
            },
          },
        )
      }
    />
  );
}
