import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import {
  type ConsoleProps,
  SimulatorConsole,
} from '../../components/portal/SimulatorConsole/SimulatorConsole';
import type { ConsoleTableStatus, Fixture } from '../../protocol/console';
import type { ApiErrorBody } from '../../protocol/rest';
import { queryString } from '../api/queryString';
import { CallFailure, requestInTurn } from '../api/request';
import { useApi } from '../api/useApi';
import { tablePath } from '../paths';
import { useSession } from '../session/session';
import { usePageTitle } from '../usePageTitle';
import { Pending } from './Pending';

const POLL_MS = 300;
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
  const [message, setMessage] = useState<ConsoleProps['message']>();
  const path = `/simulator/tables/${table?.gameId}`;
  usePageTitle('Simulator');

  function call<T>(
    method: 'GET' | 'POST' | 'PATCH',
    to: string,
    body: unknown,
    then?: (answer: T) => void,
  ): Promise<void> {
    if (method !== 'GET') setMessage(undefined);
    return requestInTurn<T>(method, to, { body, token }).then(then, (error: unknown) =>
      setMessage({ tone: 'error', text: describe(error) }),
    );
  }

  const follow = (fresh: ConsoleTableStatus): void => setTable((held) => merged(held, fresh));
  const poll = useEffectEvent(() =>
    call('GET', path + queryString({ after: table?.frames.at(-1)?.id }), undefined, follow),
  );
  useEffect(() => {
    if (!table) return undefined;
    const timer = setTimeout(() => void poll(), POLL_MS);
    return () => clearTimeout(timer);
  }, [table]);

  if (!fixtures.data) return <Pending call={fixtures} />;
  return (
    <SimulatorConsole
      fixtures={fixtures.data}
      table={table}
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
      onOpen={(fixture) => void call('POST', '/simulator/tables', { path: fixture }, setTable)}
      onChange={(changes) => {
        setTable((held) => held && { ...held, ...changes });
        void call('PATCH', path, changes, follow);
      }}
      onDrop={(viewer) => void call('POST', `${path}/drop`, { viewer })}
      onSave={(viewer, name) =>
        void call<{ file: string }>('POST', `${path}/moments`, { viewer, name }, ({ file }) => {
          setMessage({ tone: 'success', text: `Saved ${file}` });
          void fixtures.mutate();
        })
      }
    />
  );
}
