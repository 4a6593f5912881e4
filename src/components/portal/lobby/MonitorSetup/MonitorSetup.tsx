import { type ReactElement, useState } from 'react';
import { GAMES } from '../../../../catalogue/games';
import { range } from '../../../../catalogue/lists';
import type { GameKey } from '../../../../protocol/games';
import type { NewTable } from '../../../../protocol/rest';
import { codeOf } from '../../../../protocol/socket';
import { Television } from '../../../frame/Television/Television';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import type { Submission } from '../../accounts/AccountForm/AccountForm';
import { useErrorText } from '../../text/errors/codes';
import { LOBBY_TEXT } from '../../text/lobby/text';
import { SHELL_TEXT } from '../../text/shell/text';
import { CodeForm, type CodeFormProps } from '../CodeForm/CodeForm';
import { GameBox } from '../GameBox/GameBox';
import styles from './MonitorSetup.module.scss';

export interface MonitorSetupProps extends Omit<Submission<NewTable>, 'onResetError'> {
  /** The games that this television may host, in the order shown. */
  gamekeys: readonly GameKey[];
  /** The account's tables that a television can go back to, latest first. */
  tables?: { gamekey: GameKey; gameId: string; href: string }[];
  /** Why a table sent the television here, in the reader's language. */
  message?: string;
  /** Offers to show a table that exists, by its code. */
  search?: CodeFormProps;
  /** Where the button that leaves the page leads. */
  backHref: string;
}

const focusField = (form: HTMLElement | null): void => form?.querySelector('input')?.focus();

/** On a television: a game, then a number of players, with the arrow keys and Enter. */
export function MonitorSetup({
  gamekeys,
  tables = [],
  message,
  search,
  backHref,
  error,
  onSubmit,
}: MonitorSetupProps): ReactElement {
  const t = usePortalText(LOBBY_TEXT);
  const shell = usePortalText(SHELL_TEXT);
  const explain = useErrorText();
  const [isSearching, setSearching] = useState(false);
  const [gamekey, setGamekey] = useState<GameKey>();
  if (search && isSearching)
    return (
      <Television>
        <div className={styles.setup}>
          <h1>{t('showTable')}</h1>
          <div className={styles.code} ref={focusField}>
            <CodeForm {...search} />
          </div>
          <Button onClick={() => setSearching(false)}>{shell('back')}</Button>
        </div>
      </Television>
    );
  return (
    <Television>
      <div key={gamekey} className={styles.setup}>
        <h1>{gamekey ? GAMES[gamekey].title : t('pickAGame')}</h1>
        <div className={styles.shelf}>
          {gamekey ? (
            <div>
              <GameBox gamekey={gamekey} />
            </div>
          ) : (
            gamekeys.map((key) => (
              <button
                key={key}
                type="button"
                data-first={tables.length === 0 || undefined}
                onClick={() => setGamekey(key)}
              >
                <GameBox gamekey={key} />
              </button>
            ))
          )}
        </div>
        <div className={styles.buttons}>
          {gamekey ? (
            <>
              {range(GAMES[gamekey].maxSeats + 1)
                .slice(GAMES[gamekey].minSeats)
                .map((seats) => (
                  <Button
                    key={seats}
                    variant="primary"
                    data-first
                    onClick={() => onSubmit({ gamekey, seats, monitor: true })}
                  >
                    {t('withPlayers', { count: seats })}
                  </Button>
                ))}
              <Button onClick={() => setGamekey(undefined)}>{shell('back')}</Button>
            </>
          ) : (
            <>
              {tables.map((table) => (
                <Button key={table.gameId} variant="primary" data-first href={table.href}>
                  {t('resume', { game: GAMES[table.gamekey].title, code: codeOf(table.gameId) })}
                </Button>
              ))}
              {search && <Button onClick={() => setSearching(true)}>{t('showTable')}</Button>}
              <Button href={backHref}>{shell('back')}</Button>
            </>
          )}
        </div>
        {error ? (
          <Notice tone="error">{explain(error)}</Notice>
        ) : message && !gamekey ? (
          <Notice tone="warning">{message}</Notice>
        ) : (
          <p>{t('remoteHelp')}</p>
        )}
      </div>
    </Television>
  );
}
