import type { ReactElement, ReactNode } from 'react';
import type { ConsoleTableStatus, Controls, Fixture } from '../../../../protocol/console';
import type { Viewer } from '../../../../protocol/recording';
import { Transport } from '../../../frame/Transport/Transport';
import { usePortalText } from '../../../language/catalogue';
import { Notice, type NoticeProps } from '../../../ui/Notice/Notice';
import { CONSOLE_TEXT } from '../../text/console/text';
import { InPortalLanguage } from '../../text/InPortalLanguage';
import { SeatColumn } from './SeatColumn';
import styles from './SimulatorConsole.module.scss';

const LATENCIES_MS = [0, 200, 1000, 3000, 8000];
const KINDS = ['recording', 'moment'] as const;

export interface ConsoleProps {
  /** The recordings and moments that may be opened as a table. */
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
  /** Given the path of the fixture that was picked. */
  onOpen: (path: string) => void;
  /** Given only the controls that were altered, such as the latency. */
  onChange: (changes: Partial<Controls>) => void;
  /** Cuts the connection of the viewer at this index. */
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
  const t = usePortalText(CONSOLE_TEXT);
  const notice = message && <Notice tone={message.tone}>{message.text}</Notice>;
  return (
    <div className={styles.console} lang={t.language}>
      <div className={styles.toolbar}>
        <h1>{t('title')}</h1>
        <label>
          {t('fixture')}
          <select
            {...(openPath === undefined ? { defaultValue: '' } : { value: openPath })}
            onChange={(event) => onOpen(event.target.value)}
          >
            <option value="" disabled>
              {t('choose')}
            </option>
            {KINDS.map((kind) => (
              <optgroup key={kind} label={t(`kind.${kind}`)}>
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
              {t('latency')}
              <select
                value={table.latencyMs}
                onChange={(event) => onChange({ latencyMs: Number(event.target.value) })}
              >
                {LATENCIES_MS.map((latency) => (
                  <option key={latency} value={latency}>
                    {t('milliseconds', { count: latency })}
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
              {t('refuseNext')}
            </label>
          </>
        )}
      </div>
      {isCutOff && <Notice tone="warning">{t('cutOff')}</Notice>}
      {message?.viewer === undefined && notice}
      {table ? (
        <>
          <InPortalLanguage>
            <Transport
              step={table.step}
              length={table.length}
              isPlaying={table.isPlaying}
              speed={table.speed}
              onChange={onChange}
            />
          </InPortalLanguage>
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
        <p>{t('help')}</p>
      )}
    </div>
  );
}
