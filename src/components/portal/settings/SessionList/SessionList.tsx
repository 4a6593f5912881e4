import { type ReactElement, useId, useRef } from 'react';
import type { ListedSession } from '../../../../protocol/account';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { CallError } from '../../accounts/CallError/CallError';
import { Block } from '../../layout/Block/Block';
import { SETTINGS_TEXT } from '../../text/settings/text';
import { SHELL_TEXT } from '../../text/shell/text';
import { timeAgo } from '../../timeAgo';
import styles from './SessionList.module.scss';

export interface SessionListProps {
  /** In the order shown. */
  sessions: ListedSession[];
  /** The server's time, against which theirs are read. */
  now: number;
  /** A session is being ended: the buttons wait. */
  isPending?: boolean;
  /** The code of the failure to end one. */
  error?: string;
  /** Given the id of the session to end. */
  onEnd: (id: string) => void;
  /** Ends all but the current one. */
  onEndOthers: () => void;
}

type RowProps = Pick<SessionListProps, 'now' | 'isPending' | 'onEnd'> & { session: ListedSession };

function SessionRow({ session, now, isPending, onEnd }: RowProps): ReactElement {
  const t = usePortalText(SETTINGS_TEXT);
  const locale = usePortalText(SHELL_TEXT)('locale');
  const lastUseId = useId();
  const { id, browser, system, signedInAt, usedAt, isCurrent } = session;
  const device =
    browser && system
      ? t('sessions.device', { browser, system })
      : (browser ?? system ?? t('sessions.unknown'));
  const ago = (time: number): { when: string } => ({ when: timeAgo(time, now, locale) });
  const lastUse =
    usedAt === undefined
      ? t('sessions.unused')
      : usedAt >= now
        ? t('sessions.active')
        : t('sessions.used', ago(usedAt));
  return (
    <li>
      <p>
        <strong>{device}</strong>
        <span id={lastUseId} className={isCurrent ? styles.current : undefined}>
          {isCurrent ? t('sessions.current') : lastUse}
        </span>
        {signedInAt !== undefined && <span>{t('sessions.since', ago(signedInAt))}</span>}
      </p>
      {!isCurrent && (
        <Button
          size="small"
          disabled={isPending}
          aria-label={t('sessions.endOne', { device })}
          aria-describedby={lastUseId}
          onClick={() => onEnd(id)}
        >
          {t('sessions.end')}
        </Button>
      )}
    </li>
  );
}

/** Where an account is signed in. The current session ends with Logout, like anywhere else. */
export function SessionList({
  sessions,
  error,
  onEnd,
  onEndOthers,
  ...row
}: SessionListProps): ReactElement {
  const t = usePortalText(SETTINGS_TEXT);
  const others = sessions.filter(({ isCurrent }) => !isCurrent).length;
  // The button that was pressed goes with its session, and the focus must not go with it.
  const list = useRef<HTMLUListElement>(null);
  const keepFocus = (): void => list.current?.focus({ preventScroll: true });
  return (
    <Block boxed title={t('sessions.title')}>
      <ul ref={list} tabIndex={-1} className={styles.sessions}>
        {sessions.map((session) => (
          <SessionRow
            key={session.id}
            session={session}
            {...row}
            onEnd={(id) => {
              keepFocus();
              onEnd(id);
            }}
          />
        ))}
      </ul>
      {error && <CallError code={error} />}
      <p role="status" className={styles.status}>
        {others === 0 && t('sessions.alone')}
      </p>
      {others > 1 && (
        <Button
          size="small"
          disabled={row.isPending}
          onClick={() => {
            keepFocus();
            onEndOthers();
          }}
        >
          {t('sessions.endOthers')}
        </Button>
      )}
    </Block>
  );
}
