import type { ReactElement } from 'react';
import { exactDuration } from '../../../../catalogue/language/duration';
import { range } from '../../../../catalogue/lists';
import { codeOf, type TableSummary } from '../../../../protocol/socket';
import { GameArt } from '../../../frame/GameArt/GameArt';
import { usePortalText } from '../../../language/catalogue';
import { Badge } from '../../../ui/Badge/Badge';
import { Button } from '../../../ui/Button/Button';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { PlayerMark } from '../../../ui/PlayerMark/PlayerMark';
import { gameTitle } from '../../gameTitle';
import { Block, ScrollArea } from '../../layout/Block/Block';
import { usePlayerName } from '../../text/common';
import { LOBBY_TEXT } from '../../text/lobby/text';
import { SHELL_TEXT } from '../../text/shell/text';
import styles from './TableList.module.scss';

/** A server of the base protocol only gives the key and the id. */
export interface ListedTable extends Partial<TableSummary> {
  gamekey: string;
  gameId: string;
  /** Where Join, or for a game in progress Watch, leads. */
  href: string;
}

export interface TableListProps {
  /** Undefined until the server has sent them. */
  tables: ListedTable[] | undefined;
  /** Disables Join at live tables, since a player is at one of them at a time. */
  isInGame?: boolean;
  /** The player's own table, which offers Play. */
  currentId?: string;
  /** The same for several. */
  ownIds?: readonly string[];
}

function Row({
  table,
  isInGame,
  currentId,
  ownIds,
}: Omit<TableListProps, 'tables'> & { table: ListedTable }): ReactElement {
  const t = usePortalText(LOBBY_TEXT);
  const nameOf = usePlayerName();
  const { gamekey, gameId, href, host, replay, seats = 0, players = [], turnLimitMs } = table;
  const hostName = host ? nameOf(host) : `Smart TV - ${codeOf(gameId)}`;
  const isMine = gameId === currentId || ownIds?.includes(gameId);
  const isSlow = table.pace === 'slow';
  const isPlaying = table.status === 'playing';
  const isFull = seats > 0 && players.length >= seats;
  return (
    <li className={styles.row}>
      <GameArt gamekey={gamekey} className={styles.art} />
      <div className={styles.names}>
        <h3>{gameTitle(gamekey)}</h3>
        <p>{replay && !host ? t('replay') : t('host', { name: hostName })}</p>
        {isSlow && <p>{t('pace.slow')}</p>}
        {turnLimitMs && <p>{t('pace.limit', { time: exactDuration(t.language, turnLimitMs) })}</p>}
      </div>
      {seats > 0 && (
        <div className={styles.seats}>
          {range(seats).map((seat) => {
            const player = players[seat];
            return player ? (
              <PlayerMark
                key={seat}
                color={player.color}
                size={32}
                disc
                label={nameOf(player.username)}
              />
            ) : (
              <i key={seat} />
            );
          })}
          <b>
            {players.length}/{seats}
          </b>
        </div>
      )}
      <Button
        size="small"
        href={href}
        className={styles.join}
        disabled={!isMine && !isPlaying && ((isInGame && !isSlow) || isFull)}
      >
        {isPlaying ? t('watch') : isMine ? t('play') : isFull ? t('full') : t('join')}{' '}
        <Glyph name="next" size={14} />
      </Button>
    </li>
  );
}

/** The games in progress, which can be watched. */
export function WatchList({ tables }: { tables: ListedTable[] }): ReactElement {
  const t = usePortalText(LOBBY_TEXT);
  return (
    <Block title={t('playingTables')}>
      <Rows label={t('playingTables')} tables={tables} />
    </Block>
  );
}

function Rows({ label, tables = [], ...player }: TableListProps & { label: string }): ReactElement {
  return (
    <ScrollArea label={label}>
      <ul className={styles.list}>
        {tables.map((table) => (
          <Row key={table.gamekey + table.gameId} table={table} {...player} />
        ))}
      </ul>
    </ScrollArea>
  );
}

/** The tables that can be joined. */
export function TableList({ tables, ...player }: TableListProps): ReactElement {
  const t = usePortalText(LOBBY_TEXT);
  const shell = usePortalText(SHELL_TEXT);
  const hasSlow = tables?.some(({ pace }) => pace === 'slow');
  return (
    <Block
      title={
        <>
          {t('openTables')} {!!tables?.length && <Badge>{tables.length}</Badge>}
        </>
      }
      aside={player.isInGame ? t(hasSlow ? 'pace.onlySlow' : 'leaveFirst') : t('live')}
      empty={!tables ? shell('loading') : tables.length === 0 && t('noGame')}
    >
      <Rows label={t('openTables')} tables={tables} {...player} />
    </Block>
  );
}
