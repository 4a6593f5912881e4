import type { ReactElement } from 'react';
import type { PreviousGame } from '../../../../protocol/rest';
import { GameArt } from '../../../frame/GameArt/GameArt';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { formatDate, newestFirst } from '../../dates';
import { gameTitle } from '../../gameTitle';
import { Block, ScrollArea } from '../../layout/Block/Block';
import { useScoreText } from '../../text/common';
import { useErrorText } from '../../text/errors/codes';
import { HISTORY_TEXT } from '../../text/history/text';
import { SHELL_TEXT } from '../../text/shell/text';
import styles from './PreviousGames.module.scss';

export interface PreviousGamesProps {
  /** In any order; undefined until they are loaded. */
  games: PreviousGame[] | undefined;
  /** Says that the list could not be fetched, in place of "loading". */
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
  const t = usePortalText(HISTORY_TEXT);
  const shell = usePortalText(SHELL_TEXT);
  const explain = useErrorText();
  const scored = useScoreText();
  const missing = hasFailed ? explain(error) : shell('loading');
  return (
    <Block
      boxed
      title={t('previousGames')}
      empty={!games ? missing : games.length === 0 && t('noPreviousGame')}
    >
      <ScrollArea label={t('previousGames')}>
        <ul className={styles.games}>
          {newestFirst(games ?? []).map((game) => (
            <li key={game.gamekey + game.gameId}>
              <GameArt gamekey={game.gamekey} ratio={1} className={styles.art} />
              <p className={styles.game}>
                <b>{gameTitle(game.gamekey)}</b>{' '}
                <small>
                  {formatDate(game, shell('locale'))} {game.sample && `· ${t('sample')}`}
                </small>
              </p>
              <p
                className={styles.result}
                data-won={(game.won ?? game.position === 1) || undefined}
              >
                <b>
                  {game.won === undefined
                    ? t('place', { position: game.position, players: game.nbPlayers })
                    : t('solo', { outcome: game.won ? 'won' : 'lost' })}
                </b>{' '}
                <small>{game.left ? t('left') : scored(game.gamekey, game.score)}</small>
              </p>
              <Button size="small" href={hrefOf(game)}>
                {t('details')}
              </Button>
            </li>
          ))}
        </ul>
      </ScrollArea>
    </Block>
  );
}
