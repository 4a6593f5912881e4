import type { ReactElement, ReactNode } from 'react';
import type { MyTable } from '../../../../protocol/pace';
import { usePortalText } from '../../../language/catalogue';
import { Block } from '../../layout/Block/Block';
import { LOBBY_TEXT } from '../../text/lobby/text';
import { GameRow } from './GameRow';
import styles from './MyGames.module.scss';

export interface MyGamesProps {
  /** In the server's order. */
  tables: MyTable[];
  /** The server's clock. */
  now: number;
  /** Gives the address that a table's row opens. */
  hrefOf: (table: MyTable) => string;
  /** Before the list: the game of the moment. */
  children?: ReactNode;
  /** After it. */
  footer?: ReactNode;
}

const needsMe = (table: MyTable): boolean => table.myTurn || !!table.isReady || !!table.isExpected;

/** A player's games, with those that await them first. */
export function MyGames({ tables, now, hrefOf, children, footer }: MyGamesProps): ReactElement {
  const t = usePortalText(LOBBY_TEXT);
  const mine = tables.filter(needsMe);
  const groups = [
    { key: 'mine', title: t('mine.yourTurn', { count: mine.length }), rows: mine },
    { key: 'theirs', title: t('mine.waiting'), rows: tables.filter((table) => !needsMe(table)) },
  ].filter(({ rows }) => rows.length > 0);
  return (
    <Block title={t('mine.title')}>
      {children}
      {groups.map(({ key, title, rows }) => (
        <div key={key} className={styles.group}>
          <h3>{title}</h3>
          <ul aria-label={title}>
            {rows.map((table) => (
              <li key={table.gameId}>
                <GameRow table={table} now={now} href={hrefOf(table)} isCalling={needsMe(table)} />
              </li>
            ))}
          </ul>
        </div>
      ))}
      {footer}
    </Block>
  );
}
