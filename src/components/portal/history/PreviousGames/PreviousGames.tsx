import type { ReactElement } from 'react';
import { scoreUnitOf } from '../../../../catalogue/games';
import type { PreviousGame } from '../../../../protocol/rest';
import { GameArt } from '../../../frame/GameArt/GameArt';
import { Button } from '../../../ui/Button/Button';
import { formatDate, newestFirst } from '../../dates';
import { gameTitle } from '../../gameTitle';
import { Block, ScrollArea } from '../../layout/Block/Block';
import { useErrorText } from '../../text/accounts';
import { useText } from '../../text/language';
import { LOBBY_TEXT } from '../../text/lobby';
import { SHELL_TEXT } from '../../text/shell';
import styles from './PreviousGames.module.scss';

export interface PreviousGamesProps {
  /** In any order; undefined until they are loaded. */
  games: PreviousGame[] | undefined;
  hasFailed?: boolean;
  /** The code of that failure. */
  error?: string;
  /** Where a game's Details lead. */
  hrefOf: (game: PreviousGame) => string;
}

export function PreviousGames({
  games,
  hasFailed,
  error = 'Unreachable',
  hrefOf,
}: PreviousGamesProps): ReactElement {
  const text = useText(LOBBY_TEXT);
  const shell = useText(SHELL_TEXT);
  const explain = useErrorText();
  const missing = hasFailed ? explain(error) : shell.loading;
  return (
    <Block
      boxed
      title={text.previousGames}
      empty={!games ? missing : games.length === 0 && text.noPreviousGame}
    >
      <ScrollArea label={text.previousGames}>
        <ul className={styles.games}>
          {newestFirst(games ?? []).map((game) => (
            <li key={game.gamekey + game.gameId}>
              <GameArt gamekey={game.gamekey} ratio={1} className={styles.art} />
              <p className={styles.game}>
                <b>{gameTitle(game.gamekey)}</b>{' '}
                <small>
                  {formatDate(game)} {game.sample && `· ${text.sample}`}
                </small>
              </p>
              <p className={styles.result} data-won={game.position === 1 || undefined}>
                <b>{text.place(game.position, game.nbPlayers)}</b>{' '}
                <small>
                  {game.left ? text.left : text.scored(game.score, scoreUnitOf(game.gamekey))}
                </small>
              </p>
              <Button size="small" href={hrefOf(game)}>
                {text.details}
              </Button>
            </li>
          ))}
        </ul>
      </ScrollArea>
    </Block>
  );
}
