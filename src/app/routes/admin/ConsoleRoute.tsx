import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import {
  type ConsoleProps,
  SimulatorConsole,
} from '../../../components/portal/admin/SimulatorConsole/SimulatorConsole';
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

function describe(error: unknown): string {
  const body =
    error instanceof CallFailure ? (error.body as Partial<ApiErrorBody> | undefined) : undefined;
  return body?.message ?? 'The simulator does not answer.';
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
  const { token } = useSession();
  const fixtures = useApi<Fixture[]>('/simulator/fixtures');
  const [table, setTable] = useState<ConsoleTableStatus>();
  const [openPath, setOpenPath] = useState('');
  const [message, setMessage] = useState<ConsoleProps['message']>();
  const [failedPolls, setFailedPolls] = useState(0);
  const path = `/simulator/tables/${table?.gameId}`;
  usePageTitle('Simulator');

  function command<T>(
    method: 'POST' | 'PATCH',
    to: string,
    body: object,
    { onDone, viewer }: { onDone?: (answer: T) => void; viewer?: number } = {},
  ): void {
    setMessage(undefined);
    requestInTurn<T>(method, to, { body, token }).then(onDone, (error: unknown) =>
      setMessage({ tone: 'error', text: describe(error), viewer }),
    );
  }

  const follow = (fresh: ConsoleTableStatus): void => setTable((held) => merged(held, fresh));
  const onPollFailed = useEffectEvent((polled: string, error: unknown) => {
    if (polled !== path) return;
    if (codeOf(error) !== 'TableNotFound') return setFailedPolls((count) => count + 1);
    setTable(undefined);
    setOpenPath('');
    setFailedPolls(0);
    setMessage({ tone: 'error', text: `${describe(error)} Open a fixture to go on.` });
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
      message={message}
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
              setMessage({ tone: 'success', text: `Saved ${file}`, viewer });
              void fixtures.mutate();
            },
          },
        )
      }
    />
  );
}
