import type { ReactElement } from 'react';
import { GAMES, isKnownGame } from '../../../../catalogue/games';
import { roughDuration } from '../../../../catalogue/language/duration';
import type { MyTable } from '../../../../protocol/pace';
import { GameArt } from '../../../frame/GameArt/GameArt';
import { usePortalText } from '../../../language/catalogue';
import { gameTitle } from '../../gameTitle';
import { usePlayerName } from '../../text/common';
import { LOBBY_TEXT } from '../../text/lobby/text';
import styles from './MyGames.module.scss';

interface GameRowProps {
  table: MyTable;
  now: number;
  href: string;
  /** The table awaits the reader. */
  isCalling: boolean;
}

/** Where the game stands, and with whom it is played or for whom it waits. */
function useFacts({ gamekey, status, round, seats, players, myTurn, isExpected }: MyTable): string {
  const t = usePortalText(LOBBY_TEXT);
  const nameOf = usePlayerName();
  const namesOf = (some: MyTable['players']): string[] =>
    some.map(({ username }) => nameOf(username));
  const people = namesOf(players.filter(({ bot }) => !bot));
  const awaited = namesOf(players.filter((player) => player.awaited));
  const bots = players.length - people.length;
  const unit = (isKnownGame(gamekey) && GAMES[gamekey].roundUnit) || 'round';
  const progress =
    status === 'open'
      ? t('mine.seated', { count: players.length + (isExpected ? 0 : 1), seats })
      : round && t(`mine.round.${unit}`, { round });
  const company =
    !myTurn && awaited.length > 0
      ? t('mine.waitingFor', { names: t.and(awaited) })
      : [...people, ...(bots > 0 ? [t('mine.bots', { count: bots })] : [])].join(', ');
  return [progress, company].filter(Boolean).join(' · ');
}

export function GameRow({ table, now, href, isCalling }: GameRowProps): ReactElement {
  const t = usePortalText(LOBBY_TEXT);
  const { gamekey, deadline, since, isReady, isExpected } = table;
  const span = (ms: number): string => roughDuration(t.language, ms);
  function tag(): string | undefined {
    if (deadline !== undefined) return t('mine.left', { time: span(deadline - now) });
    if (isExpected) return t('mine.rematch');
    if (isCalling) return t(isReady ? 'mine.start' : 'play');
    return since === undefined ? undefined : t('mine.since', { time: span(now - since) });
  }
  const words = tag();
  return (
    <a href={href} className={styles.row} data-calling={isCalling || undefined}>
      <GameArt gamekey={gamekey} ratio={1} className={styles.art} />
      <b>{gameTitle(gamekey)}</b> <small>{useFacts(table)}</small> {words && <em>{words}</em>}
    </a>
  );
}
