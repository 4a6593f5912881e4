import type { ReactElement, ReactNode } from 'react';
import type { ConsoleTableStatus, Controls, Fixture } from '../../../../protocol/console';
import type { Viewer } from '../../../../protocol/recording';
import { Transport } from '../../../frame/Transport/Transport';
import { Notice, type NoticeProps } from '../../../ui/Notice/Notice';
import { SeatColumn } from './SeatColumn';
import styles from './SimulatorConsole.module.scss';

const LATENCIES_MS = [0, 200, 1000, 3000, 8000];
const KINDS = { recording: 'Recordings', moment: 'Moments' };

export interface ConsoleProps {
  fixtures: Fixture[];
  /** The open table, with its frames. */
  table?: ConsoleTableStatus;
  /** How the last command went. With a `viewer`, it shows under that seat's Save. */
  message?: { tone: NoticeProps['tone']; text: string; viewer?: number };
  /** The open fixture's path, or '' for none. Left out, the list shows what was last chosen. */
  openPath?: string;
  /** Whether the simulator has stopped answering. */
  isCutOff?: boolean;
  /** Draws one seat's screen. */
  screenOf: (viewer: Viewer) => ReactNode;
  onOpen: (path: string) => void;
  onChange: (changes: Partial<Controls>) => void;
  onDrop: (viewer: number) => void;
  /** Saves a seat's current state as a moment. */
  onSave: (viewer: number, name: string) => void;
}

/** The developer console: a fixture's seats side by side, with playback and faults. */
export function SimulatorConsole({
  fixtures,
  table,
  message,
  openPath,
  isCutOff = false,
  screenOf,
  onOpen,
  onChange,
  onDrop,
  onSave,
}: ConsoleProps): ReactElement {
  const notice = message && <Notice tone={message.tone}>{message.text}</Notice>;
  return (
    <div className={styles.console} lang="en">
      <div className={styles.toolbar}>
        <h1>Simulator</h1>
        <label>
          Fixture
          <select
            {...(openPath === undefined ? { defaultValue: '' } : { value: openPath })}
            onChange={(event) => onOpen(event.target.value)}
          >
            <option value="" disabled>
              Choose a recording or a moment
            </option>
            {Object.entries(KINDS).map(([kind, label]) => (
              <optgroup key={kind} label={label}>
                {fixtures
                  .filter((fixture) => fixture.kind === kind)
                  .map(({ path }) => (
                    <option key={path} value={path}>
                      {path.slice(path.indexOf('/') + 1)}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
        </label>
        {table && (
          <>
            <label>
              Latency, each way
              <select
                value={table.latencyMs}
                onChange={(event) => onChange({ latencyMs: Number(event.target.value) })}
              >
                {LATENCIES_MS.map((latency) => (
                  <option key={latency} value={latency}>
                    {latency} ms
                  </option>
                ))}
              </select>
            </label>
            <label>
              <input
                type="checkbox"
                checked={table.refuseNext}
                onChange={(event) => onChange({ refuseNext: event.target.checked })}
              />
              Refuse the next action
            </label>
          </>
        )}
      </div>
      {isCutOff && <Notice tone="warning">The simulator does not answer. Trying again…</Notice>}
      {message?.viewer === undefined && notice}
      {table ? (
        <>
          <Transport
            step={table.step}
            length={table.length}
            isPlaying={table.isPlaying}
            speed={table.speed}
            onChange={onChange}
          />
          <div className={styles.seats}>
            {table.viewers.map((viewer, index) => (
              <SeatColumn
                key={viewer.userId}
                name={viewer.username}
                frames={table.frames.filter((frame) => frame.viewer === index)}
                notice={message?.viewer === index && notice}
                onDrop={() => onDrop(index)}
                onSave={(name) => onSave(index, name)}
              >
                {screenOf(viewer)}
              </SeatColumn>
            ))}
          </div>
        </>
      ) : (
        <p>Open a fixture to see each of its seats in the real app, on a real socket.</p>
      )}
    </div>
  );
}
