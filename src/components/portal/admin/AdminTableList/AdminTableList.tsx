import { type ReactElement, use, useId, useState } from 'react';
import { botName } from '../../../../catalogue/common/names';
import {
  ADMIN_TABLES_PER_PAGE,
  type AdminTable,
  type AdminTables,
} from '../../../../protocol/account';
import { usePortalText } from '../../../language/catalogue';
import { LanguageContext } from '../../../language/contexts';
import { Button } from '../../../ui/Button/Button';
import { Confirmation } from '../../../ui/Confirmation/Confirmation';
import { Notice } from '../../../ui/Notice/Notice';
import { PlayerMark } from '../../../ui/PlayerMark/PlayerMark';
import { CallError } from '../../accounts/CallError/CallError';
import { gameTitle } from '../../gameTitle';
import { Nothing } from '../../layout/Block/Block';
import { Page } from '../../layout/Page/Page';
import { ADMIN_TEXT } from '../../text/admin/text';
import { usePlayerName } from '../../text/common';
import { SHELL_TEXT } from '../../text/shell/text';
import { timeAgo } from '../../timeAgo';
import styles from './AdminTableList.module.scss';

export interface AdminTableListProps {
  /** One page of the tables that are open or under way, with the server's time. */
  list: AdminTables;
  /** Adds a Back button. */
  backHref?: string;
  /** A table is being closed: the buttons wait. */
  isPending?: boolean;
  /** A table has just been closed. */
  isDone?: boolean;
  /** The code of the failure to close one. */
  error?: string;
  /** Called once the admin has confirmed. */
  onClose: (gameId: string) => void;
  /** Given the page to show, from 1. */
  onPage: (page: number) => void;
}

interface RowProps {
  table: AdminTable;
  now: number;
  isPending?: boolean;
  onClose: () => void;
}

function TableRow({ table, now, isPending, onClose }: RowProps): ReactElement {
  const t = usePortalText(ADMIN_TEXT);
  const locale = usePortalText(SHELL_TEXT)('locale');
  const nameOf = usePlayerName();
  const playersId = useId();
  const { gamekey, status, pace, seats, players, createdAt, lastMoveAt } = table;
  const ago = (time: number): { when: string } => ({ when: timeAgo(time, now, locale) });
  const traits = [
    status === 'open' ? t('table.open', { taken: players.length, seats }) : t('table.playing'),
    pace === 'slow' && t('table.slow'),
    table.private && t('table.private'),
  ];
  const times = [
    t('table.opened', ago(createdAt)),
    status === 'playing' &&
      (lastMoveAt === undefined ? t('table.noMove') : t('table.lastMove', ago(lastMoveAt))),
  ];
  return (
    <li>
      <div>
        <h2>{gameTitle(gamekey)}</h2>
        <p>{traits.filter(Boolean).join(' · ')}</p>
      </div>
      <Button
        size="small"
        disabled={isPending}
        aria-label={t('table.closeOne', { game: gameTitle(gamekey) })}
        aria-describedby={playersId}
        onClick={onClose}
      >
        {t('table.close')}
      </Button>
      <ul id={playersId} className={styles.players}>
        {players.map(({ username, color, bot, awaited }) => (
          <li key={color}>
            <PlayerMark color={color} />
            <bdi>{nameOf(username)}</bdi> {bot && username !== botName(color) && t('table.bot')}{' '}
            {awaited && <strong>{t('table.awaited')}</strong>}
          </li>
        ))}
      </ul>
      <p className={styles.times}>{times.filter(Boolean).join(' · ')}</p>
    </li>
  );
}

/** The admin's list of tables, each of which can be closed. */
export function AdminTableList({
  list: { tables, page, total, now },
  backHref,
  isPending,
  isDone,
  error,
  onClose,
  onPage,
}: AdminTableListProps): ReactElement {
  const t = usePortalText(ADMIN_TEXT);
  const nameOf = usePlayerName();
  const language = use(LanguageContext);
  const [askedId, setAskedId] = useState<string>();
  // A table that ends by itself takes its confirmation with it.
  const asked = tables.find(({ gameId }) => gameId === askedId);
  const pages = Math.ceil(total / ADMIN_TABLES_PER_PAGE);
  return (
    <Page title={t('tables')} subtitle={t('tableCount', { total })} backHref={backHref}>
      {isDone && <Notice tone="success">{t('table.closed')}</Notice>}
      {error && <CallError code={error}>{t('table.unclosed')}</CallError>}
      {tables.length === 0 ? (
        <Nothing>{t('noTable')}</Nothing>
      ) : (
        <ul className={styles.tables}>
          {tables.map((table) => (
            <TableRow
              key={table.gameId}
              table={table}
              now={now}
              isPending={isPending}
              onClose={() => setAskedId(table.gameId)}
            />
          ))}
        </ul>
      )}
      {pages > 1 && (
        <div className={styles.pages}>
          <Button size="small" disabled={page <= 1} onClick={() => onPage(page - 1)}>
            {t('older')}
          </Button>
          <span role="status">{t('count', { shown: page, all: pages })}</span>
          <Button size="small" disabled={page >= pages} onClick={() => onPage(page + 1)}>
            {t('newer')}
          </Button>
        </div>
      )}
      {asked && (
        <Confirmation
          lang={language}
          onCancel={() => setAskedId(undefined)}
          onConfirm={() => {
            setAskedId(undefined);
            onClose(asked.gameId);
          }}
        >
          <p>{t.rich('table.question', { game: gameTitle(asked.gamekey) })}</p>
          <p>{asked.players.map(({ username }) => nameOf(username)).join(', ')}</p>
          <p>{t('table.consequences')}</p>
        </Confirmation>
      )}
    </Page>
  );
}
