import type { ReactElement } from 'react';
import { range } from '../../../../catalogue/lists';
import { codeOf, type TableSummary } from '../../../../protocol/socket';
import { GameArt } from '../../../frame/GameArt/GameArt';
import { Badge } from '../../../ui/Badge/Badge';
import { Button } from '../../../ui/Button/Button';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { PlayerMark } from '../../../ui/PlayerMark/PlayerMark';
import { gameTitle } from '../../gameTitle';
import { Block, ScrollArea } from '../../layout/Block/Block';
import { useText } from '../../text/language';
import { LOBBY_TEXT } from '../../text/lobby';
import { SHELL_TEXT } from '../../text/shell';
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
  /** Disables Join, since a player is at one table at a time. */
  isInGame?: boolean;
  /** The player's own table, which offers Play. */
  currentId?: string;
}

function Row({
  table,
  isInGame,
  currentId,
}: Omit<TableListProps, 'tables'> & { table: ListedTable }): ReactElement {
  const text = useText(LOBBY_TEXT);
  const { gamekey, gameId, href, host, replay, seats = 0, players = [] } = table;
  const isMine = gameId === currentId;
  const isPlaying = table.status === 'playing';
  const isFull = seats > 0 && players.length >= seats;
  return (
    <li className={styles.row}>
      <GameArt gamekey={gamekey} className={styles.art} />
      <div className={styles.names}>
        <h3>{gameTitle(gamekey)}</h3>
        <p>{replay && !host ? text.replay : text.host(host ?? `Smart TV - ${codeOf(gameId)}`)}</p>
      </div>
      {seats > 0 && (
        <div className={styles.seats}>
          {range(seats).map((seat) => {
            const player = players[seat];
            return player ? (
              <PlayerMark key={seat} color={player.color} size={32} disc label={player.username} />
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
        disabled={!isMine && !isPlaying && (isInGame || isFull)}
      >
        {isPlaying ? text.watch : isMine ? text.play : isFull ? text.full : text.join}{' '}
        <Glyph name="next" size={14} />
      </Button>
    </li>
  );
}

/** The games in progress, which can be watched. */
export function WatchList({ tables }: { tables: ListedTable[] }): ReactElement {
  const text = useText(LOBBY_TEXT);
  return (
    <Block title={text.playingTables}>
      <Rows label={text.playingTables} tables={tables} />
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
  const text = useText(LOBBY_TEXT);
  const shell = useText(SHELL_TEXT);
  return (
    <Block
      title={
        <>
          {text.openTables} {!!tables?.length && <Badge>{tables.length}</Badge>}
        </>
      }
      aside={player.isInGame ? text.leaveFirst : text.live}
      empty={!tables ? shell.loading : tables.length === 0 && text.noGame}
    >
      <Rows label={text.openTables} tables={tables} {...player} />
    </Block>
  );
}
